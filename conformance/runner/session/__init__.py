"""A pytest session in which the plugin is in use."""
