"""Reading, checking and writing: personalities, rules, maps and replays."""
