"""The Full Thrust captain of release 23c9b9c: its helm, gunnery and placed salvos."""
