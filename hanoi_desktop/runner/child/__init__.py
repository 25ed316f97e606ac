"""What runs in the process of a user's Python program. It imports little, so as to start soon."""

# A bundle has no other interpreter than itself, and becomes one when this is its first argument.
BUNDLE_SWITCH = "--run-python-program"
