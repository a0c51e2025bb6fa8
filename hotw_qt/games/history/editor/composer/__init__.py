"""The pieces of the Event cards page: a card is put together, seen and tried."""
