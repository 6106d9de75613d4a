"""The screens, one folder each. None imports another's folder."""
