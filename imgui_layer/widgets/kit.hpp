// The whole widget kit, for a panel to include at once.
#pragma once

#include "imgui_layer/platform/compat.hpp"
#include "imgui_layer/platform/gestures.hpp"
#include "imgui_layer/platform/keys.hpp"
#include "imgui_layer/widgets/buttons.hpp"
#include "imgui_layer/widgets/choices.hpp"
#include "imgui_layer/widgets/figures.hpp"
#include "imgui_layer/widgets/indicators.hpp"
#include "imgui_layer/widgets/landmarks.hpp"
#include "imgui_layer/widgets/popups.hpp"
#include "imgui_layer/widgets/text.hpp"
#include "imgui_layer/widgets/text_field.hpp"
#include "imgui_layer/widgets/touch_words.hpp"
