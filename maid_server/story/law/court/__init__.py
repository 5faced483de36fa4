"""Hearings: who sits, what is sworn, the verdict and the sentence."""
