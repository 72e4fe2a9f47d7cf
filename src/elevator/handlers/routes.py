from elevator.handlers import history, rules, scorepads, tables

ROUTES = [*rules.routes, *tables.routes, *scorepads.routes, *history.routes]
