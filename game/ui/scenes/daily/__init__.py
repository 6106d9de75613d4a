"""The daily deals: the calendar, par after each hand, and the end of the day."""
