"""Running a battle of any game: its scenario, referee, pauses and captains."""
