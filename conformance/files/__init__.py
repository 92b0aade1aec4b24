"""Reading the YAML files that people write, and finding the bundled ones."""
