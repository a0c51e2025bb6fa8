"""The rules of Pax Britannica, one module to a chapter of docs/manual/pax-rules.md."""
