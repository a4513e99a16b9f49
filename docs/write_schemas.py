"""Write the JSON Schemas of our files."""

from pathlib import Path

from firecon.api.schemas import schema_text, schemas
from firecon.formats.atomic import write_atomically

if __name__ == "__main__":
    for name, schema in schemas().items():
        write_atomically(Path(__file__).parent / "schemas" / f"{name}.json", schema_text(schema))
