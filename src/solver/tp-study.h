/* Textbook searches, to watch and to compare. */

#pragma once
