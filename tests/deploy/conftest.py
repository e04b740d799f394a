from tests.scenarios.conftest import evening, postgres_evening, seeded

__all__ = ["evening", "postgres_evening", "seeded"]
