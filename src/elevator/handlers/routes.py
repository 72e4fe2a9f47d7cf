from elevator.handlers import history, puzzles, rules, scorepads, tables

ROUTES = [*rules.routes, *tables.routes, *scorepads.routes, *history.routes, *puzzles.routes]
