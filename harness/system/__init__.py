"""Files, processes and CPU cores: what we need from the operating system."""
