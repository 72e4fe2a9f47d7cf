"""Games once they are played: their summaries and reviews, and the groups that gather them."""
