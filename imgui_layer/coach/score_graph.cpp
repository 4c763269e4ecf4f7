#include "imgui_layer/coach/score_graph.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "ai/coach/review.hpp"
#include "imgui_layer/coach/engine_scores.hpp"
#include "imgui_layer/coach/remarks.hpp"
#include "imgui_layer/widgets/kit.hpp"

namespace hopscope::ui {
namespace {

constexpr float slip_dot_radius = 8;
constexpr float graph_fill_opacity = 0.28F;

class ScoreGraph {
 public:
  ScoreGraph(const app::Review& review, const Rect& rect)
      : review_(review), rect_(rect), plot_(inset(rect, px(slip_dot_radius + 2))) {}

  [[nodiscard]] int ply_at(float x) const {
    const int moves = review_.game().plies();
    const long nearest = std::lround((x - plot_.Min.x) / plot_.GetWidth() * static_cast<float>(moves));
    return std::clamp(static_cast<int>(nearest), 1, moves) - 1;
  }

  void draw_ground(const Wording& words) const {
    list_->AddRectFilled(rect_.Min, rect_.Max, colours().sunken, px(size::rounding));
    const float middle = std::floor(plot_.GetCenter().y);
    list_->AddRectFilled({rect_.Min.x, middle}, {rect_.Max.x, middle + px(size::hairline)}, colours().border);
    const ImVec2 margin = px(size::gap, size::tight_gap);
    const auto name = [&](Side side, float top) {
      draw_text(list_, {rect_.Min.x + margin.x, top}, fmt::format("{} leads", words.side(side)),
                colours().muted, Font::Small);
    };
    name(Side::First, rect_.Min.y + margin.y);
    name(Side::Second, rect_.Max.y - margin.y - font_height(Font::Small));
  }

  void draw_cursor(int ply, Colour colour) const {
    const float x = std::floor(x_after(ply));
    list_->AddRectFilled({x, rect_.Min.y}, {x + px(size::hairline), rect_.Max.y}, colour);
  }

  void draw_curve() const {
    std::vector<ImVec2> points;
    for (int ply = -1; ply < std::ssize(review_.judgements()) && !review_.judgements().empty(); ++ply)
      points.push_back(point_after(ply));
    for (std::size_t i = 1; i < points.size(); ++i) fill_under(points[i - 1], points[i]);
    if (!points.empty()) stroke_line(list_, points, colours().text, px(size::stroke));
  }

  void draw_own_scores() const {
    for (int ply = 0; ply < review_.game().plies(); ++ply) {
      const Side side = review_.game().position(ply).side_to_move();
      if (const auto note = review_.note(ply))
        draw_player_mark(list_, snapped(point_for(ply, forward(side) * note->score.value())), side);
    }
  }

  void draw_slips() const {
    for (const int ply : review_.listed_slips()) {
      const ai::Grade grade = review_.judgements()[ply].grade;
      const ImVec2 centre = snapped(point_after(ply));
      list_->AddCircleFilled(centre, px(slip_dot_radius), tone_colour(grade_tone(grade)));
      draw_text_centred(list_, centre, ai::grade_mark(grade), colours().on_accent, Font::Tiny);
    }
  }

 private:
  [[nodiscard]] float x_after(int ply) const {
    return plot_.Min.x +
           plot_.GetWidth() * static_cast<float>(ply + 1) / static_cast<float>(review_.game().plies());
  }

  // At -1, the start of the game.
  [[nodiscard]] ImVec2 point_after(int ply) const {
    const ai::Judgement& judgement = review_.judgements()[std::max(ply, 0)];
    const int score = ply < 0 ? forward(judgement.position.side_to_move()) * judgement.best.score
                              : ai::first_players_score(judgement);
    return point_for(ply, score);
  }

  // The score is the first player's.
  [[nodiscard]] ImVec2 point_for(int ply, int score) const {
    const float lead =
        static_cast<float>(ai::prospects(review_.game().game(), score)) / ai::certain_prospects;
    return {x_after(ply), plot_.GetCenter().y - lead * plot_.GetHeight() / 2};
  }

  void fill_under(ImVec2 from, ImVec2 to) const {
    const float middle = plot_.GetCenter().y;
    if ((from.y - middle) * (to.y - middle) < 0) {
      const ImVec2 crossing{from.x + (to.x - from.x) * (middle - from.y) / (to.y - from.y), middle};
      fill_strip(from, crossing);
      fill_strip(crossing, to);
    } else {
      fill_strip(from, to);
    }
  }

  // A bare quad, as smoothed edges would show as seams between the strips.
  void fill_strip(ImVec2 from, ImVec2 to) const {
    const float middle = plot_.GetCenter().y;
    const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
    list_->PrimReserve(6, 4);
    list_->PrimQuadUV(from, to, {to.x, middle}, {from.x, middle}, white, white, white, white,
                      faded(colours().muted, graph_fill_opacity));
  }

  const app::Review& review_;
  Rect rect_;
  Rect plot_;
  ImDrawList* list_ = ImGui::GetWindowDrawList();
};

}  // namespace

void draw_score_graph(const CoachDeps& deps, app::Review& review, float height) {
  const Press press = pressable("Score graph", {ImGui::GetContentRegionAvail().x, height});
  claim_drags(Drags::Sideways);
  const Wording words = deps.preferences.wording(review.game().game());
  const ScoreGraph graph(review, press.rect);
  const int pointed = graph.ply_at(ImGui::GetMousePos().x);
  if (press.held || press.clicked) {
    review.choose(pointed);
  } else if (press.hovered && pointed != review.chosen()) {
    deps.board.cursor().point_at(review.location_of(pointed));
  }

  graph.draw_ground(words);
  if (press.hovered) graph.draw_cursor(pointed, colours().faint);
  if (const auto chosen = review.chosen()) graph.draw_cursor(*chosen, colours().accent);
  graph.draw_curve();
  graph.draw_own_scores();
  graph.draw_slips();
  if (!press.hovered) return;
  std::string tip = own_score_text(words, review, pointed);
  if (pointed < std::ssize(review.judgements())) {
    const ai::Judgement& judgement = review.judgements()[pointed];
    tip = fmt::format("{}   {}{}{}{}", marked_move(deps.preferences, judgement),
                      review.has_notes() ? "Hopscope's review: " : "", standing_after(words, judgement),
                      tip.empty() ? "" : "\n", tip);
  }
  if (!tip.empty()) show_tooltip_under(press.rect, tip);
}

}  // namespace hopscope::ui
