/* The statistics and latest games of one size. */

#pragma once

#include <adwaita.h>

#include "tp-records.h"

#define TP_TYPE_RECORDS_PAGE (tp_records_page_get_type ())
G_DECLARE_FINAL_TYPE (TpRecordsPage, tp_records_page, TP, RECORDS_PAGE, AdwPreferencesPage)

void tp_records_page_show (TpRecordsPage *self, const TpRecords *records, int width, int height);
