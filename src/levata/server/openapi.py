"""`python -m levata.server.openapi` prints the API's spec, from which the page's types are made."""

import json

from levata.server.app import create_app
from levata.server.settings import Settings

if __name__ == "__main__":
    print(json.dumps(create_app(Settings()).openapi(), indent=2))
