/* The pattern databases on disk. */

#pragma once
