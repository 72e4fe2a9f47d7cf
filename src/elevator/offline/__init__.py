"""The services inside a browser's worker, with no server. `client/offline_worker` starts them."""
