from tests.scenarios.conftest import evening, less_work, no_menus, postgres_evening, seeded

__all__ = ["evening", "less_work", "no_menus", "postgres_evening", "seeded"]
