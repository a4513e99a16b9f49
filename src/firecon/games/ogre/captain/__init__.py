"""The computer's commanders."""
