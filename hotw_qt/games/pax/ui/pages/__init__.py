"""The bookkeeping, set out as pages for docks and panels."""
