"""The live table: the second front end, a Mini App's page and the routes that it talks to."""
