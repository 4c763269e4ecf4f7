#include "ai/trace/import.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/core.h>

#include "ai/trace/draft.hpp"
#include "ai/trace/queries.hpp"
#include "rules/basics/encoding.hpp"
#include "rules/basics/text.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "rules/position_request.hpp"
#include "rules/records/limits.hpp"

namespace hopscope::ai {
namespace {

// Finding a place takes a pass over the file, so only the first flaw gets one.
void add_flaw(FileNotes& notes, TraceFlaw flaw, std::string_view json, std::size_t offset) {
  if (!notes.first_flaw) notes.first_flaw = Fault{place_in(json, offset), flaw.text};
  notes.flaws.push_back(std::move(flaw));
}

// Reads the fields outside the tree. It keeps the first fault and goes on with defaults, so that its callers
// read as a list of fields.
class Header {
 public:
  Header(const TraceDraft& draft, std::string_view json) : draft_(draft), json_(json) {}

  [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }
  [[nodiscard]] bool has(std::string_view name) const { return draft_.fields.contains(name); }

  void refuse(std::string_view name, const std::string& cause) {
    if (!fault_)
      fault_ = Fault{place_in(json_, draft_.fields.find(name)->second.offset),
                     fmt::format(R"("{}": {})", name, cause)};
  }

  template <class Number>
  Number number(std::string_view name, std::int64_t least, std::int64_t most, Number fallback) {
    return has(name)
               ? static_cast<Number>(checked(name, as_number(single(name), least, most)).value_or(fallback))
               : fallback;
  }
  bool flag(std::string_view name) {
    return has(name) && checked(name, as_flag(single(name))).value_or(false);
  }
  std::string text(std::string_view name) {
    return has(name) ? checked(name, as_text(single(name))).value_or("") : "";
  }

  // A list of words may also be one text with spaces.
  std::string words(std::string_view name) {
    std::string all;
    if (!has(name)) return all;
    for (const Scalar& value : draft_.fields.find(name)->second.values)
      all += checked(name, as_text(value)).value_or("") + " ";
    return all;
  }

  History line(std::string_view name, const Position& start) {
    const std::string moves = words(name);
    if (std::ssize(text::words(moves)) <= limits::plies)
      return checked(name, History::read(start, moves)).value_or(History(start));
    refuse(name, fmt::format("a game may have at most {} plies", text::grouped(limits::plies)));
    return History(start);
  }

  // The same for a line that the engine found, and so may have got wrong. Then it is empty.
  History found_line(std::string_view name, const Position& root, FileNotes& notes) {
    const std::string moves = words(name);
    if (std::ssize(text::words(moves)) > limits::plies) return line(name, root);
    auto found = History::read(root, moves);
    if (found) return std::move(*found);
    add_flaw(notes,
             {TraceFlaw::Kind::IllegalResult, no_node,
              fmt::format(R"(The result's "{}" cannot be played, at {})", name, found.error().message())},
             json_, draft_.fields.find(name)->second.offset);
    return History(root);
  }

  template <class T>
  Result<T> checked(std::string_view name, Result<T> result) {
    if (!result) refuse(name, result.error().message());
    return result;
  }

 private:
  const Scalar& single(std::string_view name) {
    const std::vector<Scalar>& values = draft_.fields.find(name)->second.values;
    if (values.size() > 1) refuse(name, "it should be a single value");
    return values.front();
  }

  const TraceDraft& draft_;
  std::string_view json_;
  std::optional<Fault> fault_;
};

History history_in(Header& header) {
  const std::string fen = header.text("fen");
  const std::optional<Game> game = header.has("game") ? game_with_id(header.text("game")) : game_of_fen(fen);
  if (!game) header.refuse("game", "it should be " + text::listed(game_ids(), "or"));
  Position start = Position::start(game.value_or(Game::Checkers));
  if (header.has("fen")) start = header.checked("fen", Position::from_fen(start.game(), fen)).value_or(start);
  return header.line("moves", start);
}

SearchSettings settings_in(Header& header, const Position& root) {
  SearchSettings settings{.techniques = Techniques::all(),
                          .noise = header.number("settings.noise", 0, loudest_noise, 0),
                          .seed = header.number("settings.seed", 0, UINT32_MAX, 0U),
                          .lines = header.number("settings.lines", 1, INT32_MAX, 1)};
  if (header.has("settings.depth")) settings.depth = header.number("settings.depth", 1, deepest_iteration, 1);
  // Another version of the engine may have had other techniques, and its fingerprint says so.
  const std::string switched_off = header.words("settings.without");
  for (const std::string_view id : text::words(switched_off)) {
    if (const auto technique = technique_with_id(id))
      settings.techniques = settings.techniques.without(*technique);
  }
  const std::string choices = header.words("settings.only");
  for (const std::string_view choice : text::words(choices)) {
    if (const auto line = header.checked("settings.only", History::read(root, choice));
        line && line->plies() > 0)
      settings.only_moves.push_back(line->move(0));
  }
  return settings;
}

EngineIdentity engine_in(Header& header, const std::string& author) {
  constexpr std::size_t longest_name = 80;
  const std::string_view field = header.has("engine") ? "engine" : "engine.name";
  std::string name = header.text(field);
  if (name.size() > longest_name)
    header.refuse(field, fmt::format("a name may have at most {} bytes", longest_name));
  std::ranges::replace_if(name, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
  return {name.empty() ? author : name, header.text("engine.fingerprint")};
}

// Turns the drafted nodes into a trace's: checks their moves, and numbers them in visiting order.
class TreeBuilder {
 public:
  TreeBuilder(TraceDraft& draft, std::string_view json, FileNotes& notes)
      : draft_(draft), nodes_(draft.nodes), json_(json), notes_(notes) {}

  // Returns the root that gave the result: the one marked best, or else the last.
  Result<TraceNodeId> build(const Position& root) {
    drop_nameless_tail();
    guesses_best_ = std::ranges::none_of(nodes_, [](const TraceNode& node) { return node.was_best; });
    TraceNodeId last = no_node;
    TraceNodeId marked = no_node;
    for (TraceNodeId id = 1; next_ < nodes_.size();) {
      TraceNode& node = nodes_[next_];
      if (const auto built = build_node(&root, id, nullptr); !built) return fail(built.error());
      last = id;
      if (node.was_best) marked = id;
      node.was_best = false;
      id = node.end_id();
    }
    link_sources();
    std::erase_if(nodes_, [](const TraceNode& node) { return !node.is_root() && node.parent == no_node; });
    return marked != no_node ? marked : last;
  }

 private:
  // Where the file stops before a node's move, nothing from that node on has a position.
  void drop_nameless_tail() {
    for (std::size_t place = 0; place < nodes_.size(); ++place) {
      if (nodes_[place].unfinished && !nodes_[place].is_root() && draft_.notes[place].move == 0)
        nodes_.resize(place);
    }
  }

  // Below a refused move there is no position. Such nodes are counted, but get no parent and are not kept.
  Result<void> build_node(const Position* before, TraceNodeId id, TraceNode* parent) {
    const std::size_t place = next_++;
    TraceNode& node = nodes_[place];
    const TraceDraft::Note note = draft_.notes[place];
    const auto refuse = [&](const std::string& cause) { return fail(place_in(json_, note.offset), cause); };
    if (node.id == id + 1) {
      kept_ids_.push_back(node.id);
    } else if (node.id != no_node) {
      renumbered_[node.id] = id;
    }
    node.id = id;
    if (parent != nullptr && note.move == 0) return refuse(R"(a node below a root needs a "move")");
    if (before != nullptr) take_own_words(node, place);
    if (before != nullptr && parent != nullptr) {
      take_move(node, *before, note);
      node.parent = parent->id;
      note_best(*parent, node);
    }

    const auto position =
        before != nullptr && !node.refused ? std::optional(node.played_on(*before)) : std::nullopt;
    TraceNodeId end = id + 1;
    while (next_ < nodes_.size() && nodes_[next_].ply > node.ply) {
      const TraceNode& child = nodes_[next_];
      if (auto built = build_node(position ? &*position : nullptr, end, &node); !built) return built;
      end = child.end_id();
    }
    if (node.size == 0) node.size = end - id;
    if (node.size < end - id)
      return refuse(
          fmt::format(R"("size" is {}, but the node and those below it make {})", node.size, end - id));
    if (node.end_id() > most_trace_nodes)
      return refuse(fmt::format("a trace may count at most {} nodes", text::grouped(most_trace_nodes)));
    return {};
  }

  void take_move(TraceNode& node, const Position& before, TraceDraft::Note note) {
    const std::string& written = draft_.moves[note.move];
    if (written == "pass" || written == "0000") return;
    const auto move = read_move(before, written);
    if (move) {
      node.move = before.effect_of(*move);
      return;
    }
    constexpr std::size_t longest_kept = 400;
    const std::string shown = text::quoted(written);
    const bool is_plain = written.size() <= longest_kept &&
                          std::ranges::all_of(written, [](char c) { return c >= ' ' && c <= '~'; });
    const bool is_ambiguous = move.error().kind == MoveFault::Kind::Ambiguous;
    node.refused = true;
    notes_.refused_moves[node.id] = is_plain ? written : shown;
    add_flaw(notes_,
             {is_ambiguous ? TraceFlaw::Kind::AmbiguousMove : TraceFlaw::Kind::IllegalMove, node.id,
              fmt::format("The move {} is {}. {}", shown, is_ambiguous ? "ambiguous" : "illegal",
                          move.error().cause)},
             json_, note.offset);
  }

  void take_own_words(const TraceNode& node, std::size_t place) {
    if (auto keys = draft_.own_keys_of_nodes.extract(place))
      notes_.own_keys[node.id] = std::move(keys.mapped());
    if (!node.own_end) return;
    add_flaw(notes_,
             {TraceFlaw::Kind::UnknownEnd, node.id,
              fmt::format(R"({} is not a way for a node to end, such as "cutoff" or "table-hit".)",
                          text::quoted(draft_.own_ends[place]))},
             json_, draft_.notes[place].offset);
  }

  // Where a file marks no move as best, it is the first that accounts for its parent's score.
  void note_best(TraceNode& parent, TraceNode& child) const {
    if (guesses_best_)
      child.was_best = parent.best_child == no_node && child.score() && parent.score() == -*child.score();
    if (child.was_best) parent.best_child = child.id;
  }

  void link_sources() {
    for (TraceNode& node : nodes_) {
      if (node.source == no_node) continue;
      const auto moved = renumbered_.find(node.source);
      // In a file with ids of its own, one that no node has belongs to a node that was not recorded.
      const bool is_ours = renumbered_.empty() || std::ranges::binary_search(kept_ids_, node.source);
      node.source = moved != renumbered_.end() ? moved->second : is_ours ? node.source - 1 : no_node;
      if (node.source >= node.id) node.source = no_node;
    }
  }

  TraceDraft& draft_;
  std::vector<TraceNode>& nodes_;
  std::string_view json_;
  FileNotes& notes_;
  std::size_t next_ = 0;
  bool guesses_best_ = false;
  std::unordered_map<TraceNodeId, TraceNodeId> renumbered_;
  std::vector<TraceNodeId> kept_ids_;  // the file's ids that are ours too
};

std::vector<Move> line_in_tree(const Trace& tree) {
  std::vector<Move> moves;
  if (tree.deciding_root() == nullptr) return moves;
  Position position = tree.history().position();
  for (const TraceNode* node : best_line(tree, *tree.deciding_root())) {
    if (!node->has_move()) break;
    moves.push_back(route_of(position, node->move).value());
    position = node->played_on(position);
  }
  return moves;
}

// Whatever the header leaves out is read off the tree.
SearchResult result_in(Header& header, const Trace& tree, FileNotes& notes) {
  const TraceNode root = tree.deciding_root() != nullptr ? *tree.deciding_root() : TraceNode{};
  const History line = header.found_line("pv", tree.history().position(), notes);
  const History choice = header.found_line("move", tree.history().position(), notes);
  const auto score = header.number<std::int64_t>("score", INT64_MIN, INT64_MAX, root.score().value_or(0));
  SearchResult result{
      .score = static_cast<int>(std::clamp<std::int64_t>(score, -win_score, win_score)),
      .depth = header.number("depth", 0, INT16_MAX, std::max<int>(root.depth, 0)),
      .nodes = header.number("nodes", 0, most_trace_nodes, tree.visited()),
      .pv = line.plies() > 0 ? std::vector(line.moves().begin(), line.moves().end()) : line_in_tree(tree),
      .incomplete = header.flag("incomplete")};
  if (choice.plies() > 0 && (result.pv.empty() || result.pv.front() != choice.move(0)))
    result.pv = {choice.move(0)};
  if (result.pv.empty()) return result;
  result.move = result.pv.front();
  result.lines = {{result.pv, result.score, result.incomplete}};
  return result;
}

}  // namespace

Result<void> check_trace_size(std::size_t bytes) {
  if (bytes <= largest_trace_file) return {};
  return fail("", fmt::format("a trace file may be at most {} MiB", largest_trace_file >> 20U));
}

Result<Trace> read_trace(std::string bytes, const std::string& author) {
  if (const auto fits = check_trace_size(bytes.size()); !fits) return fail(fits.error());
  const auto decoded = read_text(std::exchange(bytes, {}));
  if (!decoded) return fail(decoded.error());
  const std::string_view json = *decoded;
  auto draft = draft_trace(json);
  if (!draft) return fail(draft.error());
  Header header(*draft, json);
  if (!header.has("version") && !draft->is_truncated)
    return fail("", R"(this is not a trace: it has no "version")");
  if (!draft->has_tree) return fail("", R"(this is not a trace: it has no "tree")");

  Trace::Origin origin{.history = history_in(header), .engine = engine_in(header, author)};
  origin.settings = settings_in(header, origin.history.position());
  if (header.fault()) return fail(*header.fault());
  FileNotes notes{.has_windows = draft->has_windows};
  if (!draft->own_keys.empty()) notes.own_keys[no_node] = std::move(draft->own_keys);
  if (draft->is_truncated) {
    add_flaw(notes, {TraceFlaw::Kind::Truncated, no_node, "The file stops before its JSON is complete."},
             json, json.size());
  }
  const auto deciding_root = TreeBuilder(*draft, json, notes).build(origin.history.position());
  if (!deciding_root) return fail(deciding_root.error());
  origin.deciding_root = *deciding_root;

  const Trace tree(std::move(origin), std::move(draft->nodes));
  SearchResult result = result_in(header, tree, notes);
  if (header.fault()) return fail(*header.fault());
  return tree.with_result(std::move(result), std::move(notes));
}

}  // namespace hopscope::ai
