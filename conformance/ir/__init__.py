"""Programs as typed graphs of ops, and variants, which add inputs and demands to one."""
