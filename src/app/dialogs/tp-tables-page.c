#include "tp-tables-page.h"

#include <glib/gi18n.h>

#include "tp-dialog.h"
#include "tp-job.h"
#include "tp-reading.h"
#include "tp-table-build-dialog.h"
#include "tp-widget.h"

struct _TpTablesPage {
  AdwPreferencesPage parent_instance;

  TpSession *session;    /* owned */
  GCancellable *working; /* owned; set while a job runs. Each job ends with the list of files */
  gboolean verifying;
  TpShape doomed; /* what the confirmation is about; zeros for every size */

  GtkListBox *offers;
  GtkListBox *stored;
  GtkWidget *spinner;
  GtkLabel *verdict;
};

G_DEFINE_FINAL_TYPE (TpTablesPage, tp_tables_page, ADW_TYPE_PREFERENCES_PAGE)

static void
add_size_button (AdwActionRow *row, GtkWidget *button, const char *action, TpShape size)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(ii)", size.width, size.height);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  adw_action_row_add_suffix (row, button);
}

static void
add_offer (TpTablesPage *self, TpShape size)
{
  TpBoard goal = tp_session_goal_for_size (self->session, size.width, size.height);
  TpTablePlan plan;

  if (!tp_tables_plan (&goal, &plan))
    return;

  g_autofree char *title = tp_size_to_label (size.width, size.height);
  g_autofree char *bytes = g_format_size (plan.disk_bytes);
  g_autofree char *cost = g_strdup_printf (_ ("Would take %s"), bytes);
  g_autofree char *name = g_strdup_printf (_ ("Build Large Tables for %s"), title);
  AdwActionRow *row = tp_text_row_new (title, plan.built ? _ ("Built and in use") : cost);

  if (!plan.built) {
    GtkWidget *button = tp_row_button_new (gtk_label_new (_ ("Build…")), name);

    gtk_widget_add_css_class (button, "text-button");
    add_size_button (row, button, "tables.build", size);
  }
  gtk_list_box_append (self->offers, GTK_WIDGET (row));
}

static void
show_offers (TpTablesPage *self)
{
  const TpBoard *goal = tp_session_get_goal (self->session);

  tp_list_box_clear (self->offers);
  if (goal->width != goal->height)
    add_offer (self, (TpShape){ goal->width, goal->height });
  add_offer (self, (TpShape){ 4, 4 });
  add_offer (self, (TpShape){ 5, 5 });
}

static void
describe_file (GString *text, const TpTableFile *file)
{
  g_autofree char *bytes = g_format_size (file->bytes);

  if (text->len > 0)
    g_string_append_c (text, '\n');

  if (file->state == TP_TABLE_DAMAGED)
    g_string_append_printf (text, file->large ? _ ("Large, %s: damaged") : _ ("Small, %s: damaged"),
                            bytes);
  else if (file->state == TP_TABLE_OUTDATED)
    g_string_append_printf (
        text, file->large ? _ ("Large, %s: outdated") : _ ("Small, %s: outdated"), bytes);
  else
    g_string_append_printf (text, file->large ? _ ("Large, %s") : _ ("Small, %s"), bytes);
}

/* Adds one row for the files from `first` on that share a size, and returns where they end. */
static guint
add_stored_size (TpTablesPage *self, const GPtrArray *files, guint first)
{
  const TpTableFile *head = files->pdata[first];
  g_autoptr (GString) lines = g_string_new (NULL);
  guint end = first;

  for (; end < files->len; end++) {
    const TpTableFile *file = files->pdata[end];

    if (file->width != head->width || file->height != head->height)
      break;
    describe_file (lines, file);
  }

  g_autofree char *title = tp_size_to_label (head->width, head->height);
  g_autofree char *name = g_strdup_printf (_ ("Remove the Tables for %s"), title);
  AdwActionRow *row = tp_text_row_new (title, lines->str);
  GtkWidget *button =
      tp_row_button_new (gtk_image_new_from_icon_name ("user-trash-symbolic"), name);

  gtk_widget_add_css_class (button, "flat");
  add_size_button (row, button, "tables.remove", (TpShape){ head->width, head->height });
  gtk_list_box_append (self->stored, GTK_WIDGET (row));
  return end;
}

static void
show_verdict (TpTablesPage *self, const GPtrArray *files)
{
  guint bad = 0;

  for (guint i = 0; i < files->len; i++)
    bad += ((const TpTableFile *) files->pdata[i])->state != TP_TABLE_GOOD;

  if (bad > 0)
    tp_label_printf (
        self->verdict,
        ngettext ("%u table cannot be used. It is rebuilt when it is next needed.",
                  "%u tables cannot be used. They are rebuilt when they are next needed.", bad),
        bad);
  else
    tp_label_show_text (self->verdict, self->verifying ? _ ("Every table is intact.") : NULL);
}

static void
on_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files = tp_job_run_finish (result, &error);

  if (tp_job_was_cancelled (error))
    return;

  TpTablesPage *self = data;
  gtk_widget_set_visible (self->spinner, FALSE);
  if (files == NULL) {
    tp_dialog_show_error (GTK_WIDGET (self),
                          self->verifying ? _ ("Could Not Verify the Tables")
                                          : _ ("Could Not Remove the Tables"),
                          error->message);
    return;
  }

  tp_list_box_clear (self->stored);
  for (guint next = 0; next < files->len;)
    next = add_stored_size (self, files, next);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "tables.verify", files->len > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "tables.remove", files->len > 0);
  show_verdict (self, files);
  show_offers (self);
}

static gpointer
list_files (gpointer data, TpMonitor *monitor, GError **error)
{
  return tp_tables_list ();
}

static gpointer
verify_files (gpointer data, TpMonitor *monitor, GError **error)
{
  return tp_tables_verify (monitor, error);
}

static gpointer
remove_files (gpointer data, TpMonitor *monitor, GError **error)
{
  const TpShape *size = data;

  return tp_tables_remove (size->width, size->height, NULL, error) ? tp_tables_list () : NULL;
}

static void
start_job (TpTablesPage *self, TpJobFunc func)
{
  tp_job_cancel (&self->working);
  self->working = g_cancellable_new ();
  self->verifying = func == verify_files;
  gtk_widget_set_visible (self->spinner, self->verifying);
  tp_label_show_text (self->verdict, NULL);
  tp_job_run_async (func, g_memdup2 (&self->doomed, sizeof (TpShape)), g_free,
                    (GDestroyNotify) g_ptr_array_unref, NULL, self->working, on_listed, self);
}

static void
refresh (TpTablesPage *self)
{
  start_job (self, list_files);
}

static void
on_removal_confirmed (TpTablesPage *self)
{
  start_job (self, remove_files);
}

static void
activate_verify (GtkWidget *widget, const char *action, GVariant *parameter)
{
  start_job (TP_TABLES_PAGE (widget), verify_files);
}

static void
activate_remove (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TpTablesPage *self = TP_TABLES_PAGE (widget);

  g_variant_get (parameter, "(ii)", &self->doomed.width, &self->doomed.height);

  g_autofree char *size = tp_size_to_label (self->doomed.width, self->doomed.height);
  g_autofree char *heading = g_strdup_printf (_ ("Remove the Tables for %s?"), size);
  tp_dialog_confirm (widget, self->doomed.width > 0 ? heading : _ ("Remove All Tables?"),
                     _ ("Small tables come back when they are needed. Large ones come back only "
                        "if you build them again."),
                     _ ("_Remove"), G_CALLBACK (on_removal_confirmed));
}

static void
activate_build (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TpTablesPage *self = TP_TABLES_PAGE (widget);
  TpShape size;

  g_variant_get (parameter, "(ii)", &size.width, &size.height);

  TpBoard goal = tp_session_goal_for_size (self->session, size.width, size.height);
  GtkWindow *dialog = GTK_WINDOW (tp_table_build_dialog_new (&goal));
  g_signal_connect_object (dialog, "built", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  gtk_window_set_transient_for (dialog, GTK_WINDOW (gtk_widget_get_root (widget)));
  gtk_window_present (dialog);
}

static void
tp_tables_page_dispose (GObject *object)
{
  TpTablesPage *self = TP_TABLES_PAGE (object);

  tp_job_cancel (&self->working);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (tp_tables_page_parent_class)->dispose (object);
}

static void
tp_tables_page_class_init (TpTablesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tp_tables_page_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, TP_RESOURCE_PATH "/tp-tables-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TpTablesPage, offers);
  gtk_widget_class_bind_template_child (widget_class, TpTablesPage, stored);
  gtk_widget_class_bind_template_child (widget_class, TpTablesPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, TpTablesPage, verdict);

  gtk_widget_class_install_action (widget_class, "tables.build", "(ii)", activate_build);
  gtk_widget_class_install_action (widget_class, "tables.remove", "(ii)", activate_remove);
  gtk_widget_class_install_action (widget_class, "tables.verify", NULL, activate_verify);
}

static void
tp_tables_page_init (TpTablesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
tp_tables_page_set_session (TpTablesPage *self, TpSession *session)
{
  self->session = g_object_ref (session);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
}
