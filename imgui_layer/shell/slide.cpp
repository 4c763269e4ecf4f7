#include "imgui_layer/shell/slide.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/study/annotations.hpp"
#include "app/study/presentation.hpp"
#include "imgui_layer/widgets/kit.hpp"
#include "imgui_layer/widgets/landmarks.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/captions.hpp"
#include "rules/records/tags.hpp"

namespace hopscope::ui {
namespace {

// With room for fewer lines of the largest type, as on a phone, a smaller one is used.
constexpr int least_lines_of_a_slide = 7;
constexpr std::size_t most_headline_lines = 3;

int lines_within(const Rect& room, Font font) {
  return static_cast<int>(room.GetHeight() / line_pitch(font));
}

void draw_lines(Rect room, std::span<const std::string_view> lines, TextStyle style) {
  for (const std::string_view line : lines) text_in(cut_top(room, line_pitch(style.font)), line, style);
}

class Slide {
 public:
  Slide(app::Application& app, const Rect& room)
      : app_(app),
        room_(room),
        large_(lines_within(room, Font::Title) >= least_lines_of_a_slide ? Font::Title : Font::Heading),
        lesser_(large_ == Font::Title ? Font::Heading : Font::Body) {}

  void draw(const std::string& urgent) {
    const std::string title = headline();
    std::vector<std::string_view> lines = wrap_lines(title, room_.GetWidth(), large_);
    if (lines.size() > most_headline_lines) lines = {title};
    draw_lines(cut_top(room_, line_pitch(large_) * static_cast<float>(lines.size()), px(size::gap)), lines,
               {large_, Tone::Accent});
    if (!urgent.empty()) return draw_placard(urgent, room_);
    if (show_.choice()) return draw_ways();
    const Rect last_line = cut_bottom(room_, line_pitch(lesser_));
    draw_what_was_asked();
    const int pages = draw_comment();
    text_in(last_line,
            show_.page() + 1 < pages ? fmt::format("More… {} of {}", show_.page() + 1, pages) : outlook(),
            {lesser_, Tone::Muted});
  }

 private:
  [[nodiscard]] std::string name_of(NodeId move) const {
    return app_.preferences().numbered(record_.position(record_.parent(move)), record_.move(move));
  }

  [[nodiscard]] std::string headline() const {
    if (!place_.has_move()) {
      return caption_of({.first_player = record_.tag(player_tag(record_.game(), Side::First)),
                         .second_player = record_.tag(player_tag(record_.game(), Side::Second)),
                         .event = record_.tag("Event")})
          .title;
    }
    // The whole move would tell where the chain ends.
    if (show_.is_mid_move()) return fmt::format("{} hop {}", move_number_text(place_.before()), place_.hop);
    std::string move = app_.preferences().numbered(place_.before(), place_.move());
    if (show_.is_elsewhere()) return move;
    if (study_.plies_on_trial() > 0) return fmt::format("What if {}?", move);
    return move + app::signs_for_readers(record_.annotation(study_.document().node()));
  }

  // Where the game stands, and what the next step brings. It names no move.
  [[nodiscard]] std::string outlook() const {
    if (show_.is_elsewhere()) return place_.label.empty() ? "Not the game" : place_.label;
    if (show_.is_mid_move()) return "The move goes on";
    if (const auto outcome = study_.history().outcome(); outcome && show_.ways_on().empty())
      return words_.verdict(*outcome);
    std::string turn = fmt::format("{} to move", words_.side(place_.after().side_to_move()));
    if (show_.ways_on().size() > 1) return fmt::format("{} · {} ways", turn, show_.ways_on().size());
    if (!show_.ways_on().empty() || study_.plies_on_trial() > 0 || !place_.has_move()) return turn;
    if (study_.is_in_variation()) return "End of the variation";
    const std::string_view result = short_result(record_.tag("Result"));
    return result.empty() ? "The end" : fmt::format("The end · {}", result);
  }

  void draw_what_was_asked() {
    const auto add = [&](const std::string& line, Tone tone) {
      const Font font = measure(line, large_).x <= room_.GetWidth() ? large_ : lesser_;
      text_in(cut_bottom(room_, line_pitch(large_)), line, {font, tone});
    };
    if (show_.is_elsewhere() || show_.is_mid_move()) return;
    if (show_.shows_score() && !study_.history().outcome())
      add(show_.score().empty() ? "Thinking…" : show_.score(), Tone::Good);
    if (show_.shows_next_move() && !show_.ways_on().empty())
      add("Next: " + name_of(show_.ways_on().front()), Tone::Accent);
  }

  // A long comment is given more pages, and never smaller type. Returns how many.
  int draw_comment() {
    if (show_.is_mid_move() && place_.hop > 0) {
      draw_placard(words_.stage(place_.before(), place_.move(), place_.hop - 1), room_);
      show_.set_pages(1);
      return 1;
    }
    const std::string comment = show_.comment();
    const std::vector<std::string_view> lines = wrap_lines(comment, room_.GetWidth(), large_);
    const int count = static_cast<int>(lines.size());
    const int most = std::max(1, lines_within(room_, large_));
    const int pages = (count + most - 1) / most;
    show_.set_pages(pages);
    const int first = show_.page() * most;
    draw_lines(room_, std::span(lines).subspan(first, std::min(most, count - first)), {large_});
    return pages;
  }

  void draw_ways() {
    const std::span<const NodeId> ways = show_.ways_on();
    const float height = std::max(line_pitch(large_) + px(size::gap), row_height());
    const auto rows = static_cast<std::size_t>(std::max(1.0F, room_.GetHeight() / height));
    const std::size_t chosen = show_.choice().value();
    // The row after the chosen one stays in sight, so that it is seen that the list goes on.
    const std::size_t end = std::min(ways.size(), std::max(rows, chosen + std::min<std::size_t>(rows, 2)));
    std::optional<std::size_t> taken;
    for (std::size_t place = end - std::min(end, rows); place < end; ++place) {
      const Id id(static_cast<int>(place));
      Rect row = cut_top(room_, height);
      move_cursor(row.Min);
      const Press press = pressable(name_of(ways[place]), row.GetSize(), {.selected = place == chosen});
      highlight(press, place == chosen, true);
      row.Expand({-px(size::gap), 0});
      draw_label(cut_left(row, font_height(large_)), std::to_string(place + 1), colours().muted, lesser_, 0);
      if (show_.has_shown(ways[place]))
        draw_label(cut_right(row, font_height(lesser_)), "✓", colours().good, lesser_, 1);
      const std::string move = app_.preferences().written(place_.after(), record_.move(ways[place]));
      draw_label(row, move, colours().text, large_, 0);
      if (press.clicked) taken = place;
    }
    if (taken) show_.take_way(*taken);
  }

  app::Application& app_;
  app::Presentation& show_ = app_.presentation();
  const app::Study& study_ = app_.study();
  const Record& record_ = study_.record();
  const app::LineLocation& place_ = app_.board().cursor().selected();
  Wording words_ = app_.preferences().wording(record_.game());
  Rect room_;
  Font large_;
  Font lesser_;
};

}  // namespace

void draw_slide(app::Application& app, Rect room, const std::string& urgent) {
  Slide(app, room).draw(urgent);
}

void draw_placard(std::string_view words, const Rect& room) {
  for (const Font font : {Font::Title, Font::Heading, Font::Body}) {
    const std::vector<std::string_view> lines = wrap_lines(words, room.GetWidth(), font);
    const auto most = static_cast<std::size_t>(std::max(0, lines_within(room, font)));
    if (lines.size() > most && font != Font::Body) continue;
    draw_lines(room, std::span(lines).first(std::min(most, lines.size())), {font});
    return landmark(words, room);
  }
}

}  // namespace hopscope::ui
