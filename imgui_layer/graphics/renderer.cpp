#include "imgui_layer/graphics/renderer.hpp"

namespace hopscope::ui {
namespace {

Renderer* current_renderer = nullptr;

}  // namespace

Renderer::Renderer() { current_renderer = this; }

Renderer::~Renderer() { current_renderer = nullptr; }

Renderer& Renderer::current() { return *current_renderer; }

}  // namespace hopscope::ui
