"""YAML files and the trees that they hold."""
