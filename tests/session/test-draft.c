#include "tp-draft.h"
#include "tp-test.h"
#include "tp-text.h"

static TpDraft *
new_draft (TpSession *session, TpDraftKind kind, const char *text)
{
  TpDraft *draft = tp_draft_new (session, kind);

  tp_draft_set_text (draft, text);
  return draft;
}

static void
assert_game (TpDraft *draft, const char *board_text, const char *goal_text)
{
  TpBoard board;
  TpBoard goal;

  assert_true (tp_draft_get_game (draft, &board, &goal));
  assert_board_equal (&board, board_text);
  assert_board_equal (&goal, goal_text);
}

/* More than is read at once. */
static char *
lengthen (const char *text)
{
  g_autofree char *padding = g_strnfill (TP_DRAFT_SHORT_TEXT, '\n');

  return g_strconcat (padding, text, NULL);
}

static void
wait_for (TpDraft *draft)
{
  while (tp_draft_is_busy (draft))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_a_load_can_be_undone (void **state)
{
  g_autoptr (TpSession) session = tp_session_new ();
  g_autoptr (TpDraft) draft = new_draft (session, TP_DRAFT_BOARD, "1 2 0/4 5 3");
  TpBoard before = *tp_session_get_board (session);

  assert_true (tp_draft_apply (draft));
  assert_board_equal (tp_session_get_board (session), "1 2 0/4 5 3");
  assert_board_equal (tp_session_get_goal (session), "1 2 3/4 5 0");
  tp_session_undo (session);
  assert_true (tp_board_equal (tp_session_get_board (session), &before));
}

static void
test_bad_text_leaves_the_game_alone (void **state)
{
  static const char *const texts[] = { "", " \n", "hello", "123456770", "1 2 0 4 5 3" };
  g_autoptr (TpSession) session = tp_session_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (TpDraft) draft = new_draft (session, TP_DRAFT_BOARD, texts[i]);

    assert_false (tp_draft_apply (draft));
    assert_int_equal (tp_draft_count_boards (draft), i < 2 ? 0 : 1);
  }
  assert_false (tp_session_can_undo (session));
}

static void
test_the_user_chooses_an_ambiguous_size (void **state)
{
  g_autoptr (TpSession) session = tp_session_new ();
  g_autoptr (TpDraft) draft = new_draft (session, TP_DRAFT_BOARD, "1 2 6 4 5 3");

  tp_draft_choose_shape (draft, (TpShape){ 2, 3 });
  assert_game (draft, "1 2/0 4/5 3", "1 2/3 4/5 0");

  g_autofree char *assumed = tp_draft_dup_assumptions (draft);
  assert_string_equal (assumed, "There is no 0, so the highest number, 6, was read as the blank.");

  tp_draft_set_text (draft, "1 2 3 4 0 5");
  assert_false (tp_draft_apply (draft));
}

static void
test_the_second_board_is_a_choice_or_the_goal (void **state)
{
  g_autoptr (TpSession) session = tp_session_new ();
  g_autoptr (TpDraft) draft = new_draft (session, TP_DRAFT_BOARD, "283164705\n123804765");

  assert_game (draft, "283164705", "012345678");
  tp_draft_pick (draft, 1);
  assert_game (draft, "123804765", "012345678");
  tp_draft_pick (draft, 0);
  tp_draft_set_takes_goal (draft, TRUE);
  assert_game (draft, "283164705", "123804765");

  tp_draft_set_text (draft, "283164705\n\n1 2 3 4\n5 6 7 0");
  assert_int_equal (tp_draft_count_boards (draft), 2);
  assert_int_equal (tp_draft_find_goal (draft), -1);
}

static void
test_a_named_goal_is_taken_unasked (void **state)
{
  g_autoptr (TpSession) session = tp_session_new ();
  g_autoptr (TpDraft) draft =
      new_draft (session, TP_DRAFT_BOARD, "goal: 123804765\nstart: 283164705");

  assert_game (draft, "283164705", "123804765");

  tp_draft_set_text (draft, "start 283164705 goal 123804765\nstart 842351076 goal 12345678");
  assert_game (draft, "283164705", "123804765");
  tp_draft_pick (draft, 2);
  assert_game (draft, "842351076", "012345678");

  g_autofree char *assumed = tp_draft_dup_assumptions (draft);
  assert_true (g_str_has_prefix (assumed, "In the goal: The digits have no 0"));
}

static void
test_a_custom_goal_keeps_the_board_and_is_remembered (void **state)
{
  g_autoptr (TpSession) session = tp_session_new ();
  TpBoard board = tp_test_board ("1 2/0 4/5 3");

  tp_session_load (session, &board, NULL);

  g_autoptr (TpDraft) draft = new_draft (session, TP_DRAFT_GOAL, "842351076");
  assert_false (tp_draft_apply (draft));
  tp_draft_set_text (draft, "5 4 3 2 1 0");
  assert_true (tp_draft_apply (draft));

  TpBoard remembered = tp_session_goal_for_size (session, 2, 3);
  assert_board_equal (tp_session_get_board (session), "1 2/0 4/5 3");
  assert_board_equal (&remembered, "5 4/3 2/1 0");
}

static void
test_only_the_latest_long_text_counts (void **state)
{
  g_autoptr (TpSession) session = tp_session_new ();
  g_autofree char *first = lengthen ("842351076");
  g_autofree char *second = lengthen ("283164705");
  g_autofree char *too_long = g_strnfill ((gsize) 2 * TP_TEXT_LIMIT, '1');
  g_autoptr (TpDraft) draft = new_draft (session, TP_DRAFT_BOARD, first);

  /* This one is gone before its answer comes. */
  g_object_unref (new_draft (session, TP_DRAFT_BOARD, first));

  assert_true (tp_draft_is_busy (draft));
  assert_false (tp_draft_apply (draft));
  tp_draft_set_text (draft, second);
  wait_for (draft);
  assert_game (draft, "283164705", "012345678");

  tp_draft_set_text (draft, too_long);
  wait_for (draft);
  assert_int_equal (tp_draft_get_reading (draft)->error->code, TP_TEXT_ERROR_TOO_LARGE);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_a_load_can_be_undone),
    cmocka_unit_test (test_bad_text_leaves_the_game_alone),
    cmocka_unit_test (test_the_user_chooses_an_ambiguous_size),
    cmocka_unit_test (test_the_second_board_is_a_choice_or_the_goal),
    cmocka_unit_test (test_a_named_goal_is_taken_unasked),
    cmocka_unit_test (test_a_custom_goal_keeps_the_board_and_is_remembered),
    cmocka_unit_test (test_only_the_latest_long_text_counts),
  };

  return cmocka_run_group_tests (tests, NULL, NULL);
}
