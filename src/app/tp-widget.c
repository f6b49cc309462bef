#include "tp-widget.h"

void
tp_widget_set_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

static void
add_toast (AdwToastOverlay *overlay, const char *message, guint seconds)
{
  AdwToast *toast = adw_toast_new ("");
  /* A toast's own title is markup, and is cut short in a narrow window. */
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 60, "xalign", 0.0F,
                                   "margin-top", 4, "margin-bottom", 4, NULL);

  adw_toast_set_custom_title (toast, title);
  adw_toast_set_timeout (toast, seconds);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (overlay, toast);
}

void
tp_toast (AdwToastOverlay *overlay, const char *message)
{
  add_toast (overlay, message, 3 + g_utf8_strlen (message, -1) / 12);
}

void
tp_toast_until_dismissed (AdwToastOverlay *overlay, const char *message)
{
  add_toast (overlay, message, 0);
}

void
tp_label_printf (GtkLabel *label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  tp_label_show_text (label, text);
}

void
tp_label_show_text (GtkLabel *label, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
  if (g_strcmp0 (gtk_label_get_text (label), text) != 0)
    gtk_label_set_text (label, text != NULL ? text : "");
}
