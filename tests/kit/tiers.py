"""Which tests are `quick`, and which are `slow`. An entry is the start of a test's id, after "tests/"."""

_LONG_GAMES = (
    *("classic-crowded", "classic-options"),
    *("holdem-crowded", "holdem-options", "holdem-twelve", "holdem-variants"),
    *("capture-the-flag", "superbot", "toggle-boggle", "war-zone"),
)

# `.ci/run` runs these after the README's command, which keeps a shorter test of each subject.
SLOW = (
    # Soaks, fuzzing and kills.
    "cluster/test_kills.py",
    "rally/option_cards/test_bots.py::test_a_sample_of_the_soak",
    "rally/test_design.py::test_a_made_course",
    "rally/test_puzzles.py::test_a_daily_puzzle_never_changes",
    "rally/test_shipped_courses.py::test_bots_finish_a_game",
    "server/test_fuzz.py",
    *(
        f"test_conformance.py::test_random_play_keeps_every_invariant_and_ends[{table}]"
        for table in _LONG_GAMES
    ),
    "test_examples.py::test_the_training_example",
    # Sweeps of every page or team game. The README's command sweeps the phases of a race and of a round.
    "browser/test_pseudo_language.py::test_team_games",
    "browser/test_pseudo_language.py::test_the_pages_away_from_a_game",
    "browser/test_team_screens.py::test_a_replay_tells_every_event",
    "browser/test_team_screens.py::test_every_game_fits_the_screen",
    # A roomful of browsers, and other browsers than Chromium.
    "browser/test_game_night.py",
    "browser/test_older_browsers.py::test_a_tv_without_newer_features",
    "browser/test_other_engines.py",
    # The same steps again, on another screen or in another game.
    "browser/test_clubs.py::test_a_member_who_lost",
    "browser/test_clubs.py::test_the_days_moves",
    "browser/test_option_cards.py::test_every_question_is_in_sight_and_can_be_answered[phone-classic]",
    "browser/test_option_cards.py::test_one_person_races_three_bots_to_the_flag[holdem]",
    "browser/test_option_cards.py::test_a_hand_is_recompiled_topped_up_and_paired[laptop]",
    "browser/test_option_cards.py::test_a_hand_is_recompiled_topped_up_and_paired[large]",
    "browser/test_option_cards.py::test_every_question_is_in_sight_and_can_be_answered[laptop",
    "browser/test_languages.py::test_a_device_follows",
    "browser/test_picker.py::test_a_host_has_a_course_made",
    "browser/test_pseudo_language.py::test_a_race[classic]",
    "browser/test_rally_puzzles.py::test_an_option_card_is_used",
    "browser/test_race.py::test_the_screen_explains_par_catch_up_and_the_range[laptop]",
    "browser/test_screens.py::test_every_phase_of_ricochet_robots[laptop]",
    "browser/test_screens.py::test_every_phase_of_ricochet_robots[large]",
    "browser/test_screens.py::test_the_pages_before_a_game[laptop]",
    "browser/test_screens.py::test_the_pages_before_a_game[large]",
    "browser/test_screens.py::test_every_phase_of_roborally[large",
    "browser/test_screens.py::test_every_phase_of_roborally[laptop",
    "browser/test_screens.py::test_every_phase_of_roborally[phone-classic",
    "browser/test_screens.py::test_every_phase_of_roborally[tv-classic",
    "browser/test_silent_cuts.py::test_a_tap_made_during_a_cut_counts_when_the_network_is_back[classic]",
    "browser/test_silent_cuts.py::test_a_tap_made_during_a_cut_counts_when_the_network_is_back[holdem]",
    "browser/test_silent_cuts.py::test_a_tap_made_during_a_cut_counts_when_the_network_is_back[ricochet]",
    "browser/test_slow_games.py::test_a_game_that_ended_before_the_rematch",
    "browser/test_slow_games.py::test_the_rounds_that_ended_meanwhile",
    "browser/test_table.py::test_replays_are_stepped_through",
    "browser/test_training.py::test_a_puzzle_and_its_hint",
    "browser/test_training.py::test_a_rush",
    "browser/test_training.py::test_thousands",
    "browser/test_tv.py::test_the_lobby_shows_the_evenings_wins",
    "browser/test_tv.py::test_the_rules_play_in_a_loop_and_a_tv_that_may_play_sound_does_not_ask[no-",
    "browser/test_whole_games.py::test_roborally_by_clicking[classic",
    "browser/test_whole_games.py::test_roborally_by_keyboard_alone[holdem]",
)

# These start programs, search, or play many games. Nor is a test quick that uses a costly fixture.
NOT_QUICK = (
    "cli/",
    "cluster/",
    "core/test_kernel_cache.py",
    "envs/test_rally.py::test_it_passes_pettingzoos_checks",
    "envs/test_rally_vector.py",
    "envs/test_ricochet.py",
    "manual/test_examples.py",
    "rally/bots/test_team_play.py",
    "rally/bots/test_decisions.py::test_alone_every_level_finishes",
    "rally/bots/test_decisions.py::test_every_level_answers_every_question",
    "rally/option_cards/test_offers.py::test_h7_no_right_is_lost",
    "rally/simulator/",
    "rally/test_design.py::test_bots_find",
    "rally/test_puzzles.py",
    "rally/test_aids.py::test_h7_no_right_is_lost",
    "rally/test_aids.py::test_the_aids_spare",
    "rally/variants/test_whole_games.py::test_bots_race_to_a_win",
    "released/",
    "ricochet/solver/",
    "ricochet/test_bots.py::test_a_new_process",
    "ricochet/test_bots.py::test_each_level_takes_more_chips",
    "ricochet/test_bots.py::test_weaker_bots_more_often",
    "ricochet/test_themes.py",
    "server/test_connections.py",
    "server/test_limits.py",
    "server/test_replays.py::test_a_replay_opens_on_another_server",
    "server/test_replays.py::test_no_damage_to_an_upload",
    "server/test_restart.py",
    "server/test_searches.py",
    "simulation/test_simulation.py::test_the_seed_decides",
    "tables/test_slow_steps.py::test_a_real_worker",
    "tables/test_workers.py",
    "test_conformance.py",
    "test_examples.py",
    "test_public_surface.py",
    "test_wheel.py",
)
_COSTLY_FIXTURES = {"browser", "server", "unbundled_server", "postgres"}


def tier_of(item):
    """The marker for a collected test, or None if it is neither quick nor slow."""
    name = item.nodeid.removeprefix("tests/")
    if name.startswith(SLOW):
        return "slow"
    costly = (
        name.startswith(NOT_QUICK) or _COSTLY_FIXTURES & {*item.fixturenames} or "postgresql" in item.name
    )
    return None if costly else "quick"
