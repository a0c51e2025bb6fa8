from tests.editor.fixtures import *  # noqa: F403
