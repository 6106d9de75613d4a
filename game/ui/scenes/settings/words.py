"""What each setting is called, and which tab of the settings it is on."""

import sys

TABS = {
    "sight": (
        "Easy to see",
        ("text_size", "large_print", "four_colour", "reduced_motion", "full_screen"),
    ),
    "look": ("Felt and backs", ("felt", "card_back")),
    "order": ("Your hand", ("trump_side", "rank_order", "real_cards")),
    "pace": (
        "Pace",
        (
            *("speed", "auto_deal", "hold_tricks", "think_ahead"),
            *("confirm_cards", "play_last", "play_forced", "offer_claim", "finish_decided"),
        ),
    ),
    "sound": ("Sound", ("sound", "volume", "table_talk")),
    "speech": ("Speech", ("speech", "speech_speed")),
}
HEADINGS = {
    "text_size": "Text size",
    "felt": "Felt",
    "card_back": "Card backs",
    "trump_side": "Trumps go",
    "rank_order": "Each suit runs",
    "speed": "Speed",
    "volume": "Volume",
    "speech_speed": "The voice’s speed",
}
# Any other choice is called by its own name.
CHOICE_LABELS = {
    "left": "On the left",
    "right": "On the right",
    "falling": "High to low",
    "rising": "Low to high",
}
SWITCHES = {
    "large_print": ("Large-print cards", "Bigger letters and suit signs"),
    "four_colour": ("Four-colour cards", "Each suit has its own colour"),
    "reduced_motion": ("Reduced motion", "Nothing slides, spins or shakes"),
    "real_cards": ("Real cards", "No sorting, dimming or badges"),
    "full_screen": ("Full screen", "F11 switches at any time"),
    "auto_deal": ("Deal the next hand by itself", "Otherwise the result waits for you"),
    "hold_tricks": ("Wait for a click after each trick", "The cards stay until you have seen them"),
    "think_ahead": (
        "Coach thinks while I do",
        "Hints show at once; mistakes are kept for practice",
    ),
    "confirm_cards": (
        "Confirm before a card is played",
        "Choose it once to lift it, again to play it",
    ),
    "play_last": ("Play my last card for me", "There is no choice left to make"),
    "play_forced": ("Play a forced card for me", "In hot-seat, only the last card of a hand"),
    "offer_claim": ("Offer to claim or finish a hand", "When the tricks or the points are certain"),
    "finish_decided": ("Finish a settled hand unasked", "When its points can no longer change"),
    "table_talk": (
        "The bots talk",
        "A few words now and then, and never about the cards they hold",
    ),
    "speech": ("Speak aloud", "F2 switches at any time, and F1 lists the speech’s keys"),
    "sound": ("Sound", "M mutes at any time. Whatever a sound tells you is on the screen too."),
}
ABOUT_SPEECH = (
    "The game speaks through your screen reader, or else with this computer’s own voice. It reads"
    " each screen, and every bid and card, and the table waits for it. Your own cards are never"
    " read aloud while other people are at the table."
)
_VOICE_SOURCES = {
    "win32": "add one in Windows Settings, under Time & language, then Speech",
    "darwin": "add one in System Settings, under Accessibility, then Spoken Content",
}
_VOICE_SOURCE = _VOICE_SOURCES.get(sys.platform, "install Speech Dispatcher and eSpeak NG")
GET_A_VOICE = f"To get a voice, {_VOICE_SOURCE}. Then turn Speak aloud off and on again."
