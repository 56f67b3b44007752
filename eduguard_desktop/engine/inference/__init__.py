"""The models: their catalog, installation and the process that runs them."""
