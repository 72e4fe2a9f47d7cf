"""Who sits where: people, bots, requests for a seat, and seats that change hands."""
