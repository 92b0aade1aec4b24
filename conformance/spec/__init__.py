"""Case files: validated, expanded into variants, selected, and given their input sets."""
