class MigrationError(Exception):
    """Stops a migration. The message gives the place, the fault and the next step."""
