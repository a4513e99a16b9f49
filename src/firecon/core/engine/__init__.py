"""Running a battle of any game: its referee, pauses, captains and victory."""
