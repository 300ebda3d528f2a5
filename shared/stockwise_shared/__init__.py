"""What programs on the bus share: `messages`, `subjects` and `client`.

Modules and names that start with an underscore serve the services alone and may change in any release.
"""
