from tests.ui.toy_fixtures import play, toy  # noqa: F401
