#include "ai/trace/draft.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <optional>
#include <unordered_map>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "ai/trace/export.hpp"
#include "ai/trace/import.hpp"
#include "ai/trace/wording.hpp"
#include "rules/basics/text.hpp"
#include "rules/records/limits.hpp"

namespace hopscope::ai {
namespace {

constexpr auto header_fields = std::to_array<std::string_view>({"version",
                                                                "engine",
                                                                "engine.name",
                                                                "engine.fingerprint",
                                                                "game",
                                                                "fen",
                                                                "moves",
                                                                "settings",
                                                                "settings.depth",
                                                                "settings.without",
                                                                "settings.noise",
                                                                "settings.seed",
                                                                "settings.lines",
                                                                "settings.only",
                                                                "move",
                                                                "score",
                                                                "depth",
                                                                "nodes",
                                                                "pv",
                                                                "incomplete"});
constexpr auto node_fields =
    std::to_array<std::string_view>({"id", "move", "depth", "alpha", "beta", "score", "eval", "size", "end",
                                     "source", "reduction", "again", "best", "capped", "incomplete"});
constexpr std::size_t longest_list = limits::plies;

bool is_among(std::span<const std::string_view> names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

// An input iterator that records its offset, because the JSON parser does not report one.
struct TextCursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  std::string_view::const_iterator at;
  std::size_t* bytes_read = nullptr;

  reference operator*() const { return *at; }
  TextCursor& operator++() {
    ++at;
    ++*bytes_read;
    return *this;
  }
  friend bool operator==(const TextCursor& a, const TextCursor& b) { return a.at == b.at; }
};

template <class Number>
Result<void> set_number(Number& field, const Scalar& value, std::int64_t least, std::int64_t most,
                        int plus = 0) {
  return as_number(value, least, most).map([&](std::int64_t number) {
    field = static_cast<Number>(number + plus);
  });
}

// Engines use different numbers for infinity.
Result<void> set_score(std::int16_t& field, const Scalar& value, std::int64_t limit) {
  return as_number(value, INT64_MIN, INT64_MAX).map([&](std::int64_t score) {
    field = static_cast<std::int16_t>(std::clamp(score, -limit, limit));
  });
}

Result<void> set_field(TraceNode& node, std::string_view name, const Scalar& value) {
  constexpr int deepest = 1000;
  if (name == "id") return set_number(node.id, value, 0, most_trace_nodes, 1);
  if (name == "source") return set_number(node.source, value, 0, most_trace_nodes, 1);
  if (name == "size") return set_number(node.size, value, 1, most_trace_nodes);
  if (name == "depth") return set_number(node.depth, value, -deepest, deepest);
  if (name == "reduction") return set_number(node.reduction, value, 0, deepest_trace);
  if (name == "alpha") return set_score(node.alpha, value, infinite_score);
  if (name == "beta") return set_score(node.beta, value, infinite_score);
  if (name == "score") return set_score(node.returned, value, win_score);
  if (name == "eval") return set_score(node.evaluated, value, win_score);
  return as_flag(value).map([&](bool on) {
    if (name == "again") node.again = on;
    if (name == "best") node.was_best = on;
    if (name == "capped") node.capped = on;
    if (name == "incomplete") node.incomplete = on;
  });
}

// Takes the parser's events one at a time, since the whole document might be several times the size of its
// text.
class Drafter final : public nlohmann::json::json_sax_t {
 public:
  explicit Drafter(std::string_view json) : json_(json) {}

  Result<TraceDraft> read() && {
    if (nlohmann::json::sax_parse(TextCursor{json_.begin(), &offset_}, TextCursor{json_.end()}, this) ||
        draft_.is_truncated)
      return std::move(draft_);
    return fail(fault_);
  }

  bool null() override { return scalar(std::nullopt); }
  bool boolean(bool value) override { return scalar(value); }
  bool number_integer(std::int64_t value) override { return number(value); }
  bool number_unsigned(std::uint64_t value) override {
    return number(static_cast<std::int64_t>(std::min<std::uint64_t>(value, INT64_MAX)));
  }
  bool number_float(double value, const std::string& /*text*/) override {
    constexpr double largest = 1e18;
    return value == std::trunc(value)
               ? number(static_cast<std::int64_t>(std::clamp(value, -largest, largest)))
               : number(value);
  }
  bool string(std::string& value) override { return scalar(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return true; }

  bool key(std::string& name) override {
    if (ignored_depth_ > 0) return true;
    key_ = within_.back() == Within::Group ? group_ + "." + name : name;
    key_end_ = offset_;
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(false); }
  bool start_array(std::size_t /*size*/) override { return open(true); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    if (text::trimmed(json_).empty()) return refuse("the file is empty");
    if (position > json_.size() && !draft_.nodes.empty()) return keep_what_was_read();
    if (std::string_view(error.what()).find("invalid literal") != std::string_view::npos) {
      return refuse(
          "this is not valid JSON, which has no comments, no NaN, and no words outside quotes but true, "
          "false and null");
    }
    // The parser's message ends with the offending text, unescaped.
    std::string_view cause = error.what();
    cause = cause.substr(0, std::min(cause.find("; last read"), cause.find(" parsing '")));
    const std::size_t dash = cause.find(" - ");
    return refuse(fmt::format("this is not valid JSON: {}",
                              cause.substr(dash != std::string_view::npos ? dash + 3 : cause.find(']') + 2)));
  }

 private:
  enum class Within : std::uint8_t { Header, Group, List, Nodes, Node };

  bool refuse(std::string cause) {
    fault_ = {place_in(json_, offset_), std::move(cause)};
    return false;
  }
  bool refuse_field(const std::string& cause) { return refuse(fmt::format(R"("{}": {})", key_, cause)); }

  // An engine that crashes leaves its file without an end.
  bool keep_what_was_read() {
    draft_.is_truncated = true;
    for (const std::size_t open_node : line_) {
      draft_.nodes[open_node].end = NodeEnd::Interrupted;
      draft_.nodes[open_node].unfinished = true;
    }
    return false;
  }

  // Keeps the member whose value has just been read. Its text is copied, so that no number is rounded.
  bool keep_own_key() {
    if (within_.back() == Within::Group) return true;
    std::string_view value = json_.substr(key_end_, offset_ - key_end_);
    value = text::trimmed(value.substr(value.find(':') + 1));
    // The parser reads one character past a number.
    if (value.front() == '-' || text::is_digit(value.front()))
      value = value.substr(0, value.find_last_of("0123456789") + 1);
    std::string& members = line_.empty() ? draft_.own_keys : draft_.own_keys_of_nodes[line_.back()];
    members += fmt::format("{}{}: {}", members.empty() ? "" : ", ", nlohmann::json(key_).dump(), value);
    return true;
  }

  [[nodiscard]] bool expects_nodes() const {
    return key_ == (within_.back() == Within::Node ? "children" : "tree");
  }

  bool open(bool is_list) {
    if (ignored_depth_ > 0) return ignore();
    if (within_.empty()) return is_list ? refuse(not_an_object) : descend(Within::Header);
    if (within_.back() == Within::Nodes) return is_list ? refuse(not_a_node) : open_node();
    if (within_.back() == Within::List) return refuse_field("the list should hold only text");
    if (expects_nodes()) {
      draft_.has_tree = true;
      if (is_list) return descend(Within::Nodes);
      return line_.empty() ? open_node() : refuse_field("it should be a list of nodes");
    }
    if (within_.back() == Within::Node)
      return is_among(node_fields, key_) ? refuse_field("it should be a single value") : ignore();
    if (!is_among(header_fields, key_)) return ignore();
    if (is_list) return descend(Within::List);
    if (key_ != "engine" && key_ != "settings") return refuse_field("it should not be an object");
    group_ = key_;
    return descend(Within::Group);
  }

  bool open_node() {
    if (std::ssize(line_) > deepest_trace)
      return refuse(fmt::format("a trace may be at most {} plies deep", deepest_trace));
    draft_.nodes.push_back({.size = 0, .ply = static_cast<std::uint8_t>(line_.size())});
    draft_.notes.push_back({.offset = static_cast<std::uint32_t>(offset_)});
    line_.push_back(draft_.nodes.size() - 1);
    return descend(Within::Node);
  }

  bool descend(Within within) {
    within_.push_back(within);
    return true;
  }

  // Fields that this version does not know are not looked into, whatever they hold.
  bool ignore() {
    ++ignored_depth_;
    return true;
  }

  bool close() {
    if (ignored_depth_ > 0) return --ignored_depth_ > 0 || keep_own_key();
    if (within_.back() == Within::Node) line_.pop_back();
    within_.pop_back();
    return true;
  }

  // A number at the very end of the file may have lost digits.
  bool number(Scalar value) {
    const bool is_cut = !within_.empty() && offset_ == json_.size() && text::is_digit(json_.back());
    return is_cut || scalar(std::move(value));
  }

  // A null counts as an absent field.
  bool scalar(std::optional<Scalar> value) {
    if (ignored_depth_ > 0) return true;
    if (within_.empty()) return refuse(not_an_object);
    if (within_.back() == Within::Nodes) return refuse(not_a_node);
    if (!value) return true;
    if (expects_nodes()) return refuse_field("it should be a list of nodes");
    if (within_.back() == Within::Node)
      return is_among(node_fields, key_) ? take_node_field(*value) : keep_own_key();
    return is_among(header_fields, key_) ? take_header_field(std::move(*value)) : keep_own_key();
  }

  bool take_header_field(Scalar value) {
    if (key_ == "version" && value != Scalar(std::int64_t{trace_format_version})) {
      return refuse_field(
          fmt::format("this program reads only version {}, written as a number", trace_format_version));
    }
    TraceDraft::Field& field = draft_.fields[key_];
    if (within_.back() != Within::List && !field.values.empty()) return refuse_field("it is given twice");
    if (field.values.size() == longest_list)
      return refuse_field(fmt::format("a list may have at most {} items", text::grouped(longest_list)));
    field.values.push_back(std::move(value));
    field.offset = offset_;
    return true;
  }

  bool take_node_field(const Scalar& value) {
    if (key_ == "alpha" || key_ == "beta") draft_.has_windows = true;
    const auto note_move = [&](const std::string& move) {
      const auto [known, is_new] =
          move_numbers_.try_emplace(move, static_cast<std::uint32_t>(draft_.moves.size()));
      if (is_new) draft_.moves.push_back(move);
      draft_.notes[line_.back()].move = known->second;
    };
    const Result<void> taken = key_ == "move" ? as_text(value).map(note_move)
                               : key_ == "end"
                                   ? as_text(value).map([&](const std::string& id) { note_end(id); })
                                   : set_field(draft_.nodes[line_.back()], key_, value);
    return taken || refuse_field(taken.error().cause);
  }

  void note_end(const std::string& id) {
    TraceNode& node = draft_.nodes[line_.back()];
    const auto known = std::ranges::find(all_node_ends, text::lower(text::trimmed(id)), &NodeEndFacts::id);
    node.own_end = known == all_node_ends.end();
    node.end = node.own_end ? NodeEnd::Unknown : known->end;
    if (!node.own_end) return;
    draft_.own_ends[line_.back()] = id;
    keep_own_key();
  }

  static constexpr const char* not_an_object = "a trace is one JSON object, in braces";
  static constexpr const char* not_a_node = "a node is a JSON object, in braces";

  std::string_view json_;
  std::size_t offset_ = 0;
  TraceDraft draft_;
  Fault fault_;
  std::vector<Within> within_;
  std::vector<std::size_t> line_;  // the nodes that are open
  std::size_t ignored_depth_ = 0;
  std::string group_;
  std::string key_;
  std::size_t key_end_ = 0;
  std::unordered_map<std::string, std::uint32_t> move_numbers_;
};

}  // namespace

Result<TraceDraft> draft_trace(std::string_view json) { return Drafter(json).read(); }

std::string place_in(std::string_view json, std::size_t offset) {
  const std::string_view before = json.substr(0, std::max<std::size_t>(offset, 1) - 1);
  return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                     before.size() - before.rfind('\n'));
}

Result<std::int64_t> as_number(const Scalar& value, std::int64_t least, std::int64_t most) {
  const auto* number = std::get_if<std::int64_t>(&value);
  if (number == nullptr) return fail("", "it should be a whole number");
  if (*number < least || *number > most)
    return fail("", fmt::format("{} is not from {} to {}", *number, least, most));
  return *number;
}

Result<bool> as_flag(const Scalar& value) {
  if (const auto* flag = std::get_if<bool>(&value)) return *flag;
  return fail("", "it should be true or false");
}

Result<std::string> as_text(const Scalar& value) {
  if (const auto* words = std::get_if<std::string>(&value)) return *words;
  return fail("", "it should be text, in quotes");
}

}  // namespace hopscope::ai
