"""`mot serve`: several cameras, a store, a web page and MQTT."""
