// Streams a trace from any search, for Hopscope to open and audit. It needs C++17 and nothing else, so it can
// be copied into an engine. Hopscope's docs/traces.md describes the keys.
//
//   int search(const Board& board, std::string_view move, int depth, int alpha, int beta) {
//     trace.enter(move, depth, alpha, beta);
//     if (depth == 0) return trace.leave(evaluate(board), "horizon");
//     ...
//     return trace.leave(best, best >= beta ? "cutoff" : "searched");
//   }
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <ostream>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace hopscope {

// Whose search it is, and of what. Any of them may be left empty.
struct TraceHeader {
  std::string engine;
  std::string game;   // "checkers", "chesskers" or "chesskers-club"
  std::string fen;    // where the game started
  std::string moves;  // from there to the root, with spaces between
};

struct TraceOutput {
  // Once half of this is spent, the deepest nodes are only counted, and then those nearer and nearer the
  // root. So the last iteration still shows its moves.
  std::size_t most_bytes = std::size_t{64} << 20U;
  std::size_t most_plies = 200;
  std::string line_prefix;  // `uci_trace_prefix`, to send the trace over UCI
};

inline constexpr const char* uci_trace_prefix = "info string trace ";

// For one thread. Each line is flushed, so that after a crash the trace leads to the node that crashed.
class TraceWriter {
 public:
  TraceWriter(std::ostream& out, const TraceHeader& header, TraceOutput output = {})
      : out_(out), output_(std::move(output)) {
    std::string line = R"({"version":1)";
    for (const auto& [key, value] : {std::pair{"engine", header.engine}, std::pair{"game", header.game},
                                     std::pair{"fen", header.fen}, std::pair{"moves", header.moves}}) {
      if (!value.empty()) line += member(key, value);
    }
    write(line + R"(,"tree":[)");
  }
  TraceWriter(const TraceWriter&) = delete;
  TraceWriter& operator=(const TraceWriter&) = delete;
  ~TraceWriter() { finish(); }

  // Call on entering a node, with the move that led to it: none at a root, and "pass" for a null move.
  // Returns the node's id, which a later table hit gives as its "source".
  std::uint64_t enter(std::string_view move, int depth, int alpha, int beta) {
    ++visited_;
    if (unrecorded_ > 0 || !has_room()) {
      ++unrecorded_;
      return visited_;
    }
    bool& has_sibling = line_.empty() ? has_root_ : line_.back().has_child;
    const char* opening = has_sibling ? "," : line_.empty() ? "" : R"(,"children":[)";
    has_sibling = true;
    write(opening + (R"({"id":)" + std::to_string(visited_)) + (line_.empty() ? "" : member("move", move)) +
          member("depth", depth) + member("alpha", alpha) + member("beta", beta));
    line_.push_back({visited_, false, {}});
    return visited_;
  }

  // Adds a whole number, a flag or a text to the node: "eval", "source", "reduction", "again", or a key of
  // your own. Outside any node it adds to the result: "move", "pv", "nodes".
  template <class Value>
  void note(std::string_view key, const Value& value) {
    if (unrecorded_ == 0) (line_.empty() ? result_ : line_.back().notes) += member(key, value);
  }

  // Call on every way out of a node, with its score for the side to move there. Returns the score.
  int leave(int score, std::string_view end) {
    note("score", score);
    close(end);
    return score;
  }

  // Ends the trace. Nodes that were never left, as when an exception ends the search, are interrupted.
  void finish() {
    while (unrecorded_ > 0 || !line_.empty()) close("interrupted");
    if (!is_finished_) write(']' + result_ + '}');
    is_finished_ = true;
  }

 private:
  struct OpenNode {
    std::uint64_t id;
    bool has_child;
    std::string notes;
  };

  [[nodiscard]] bool has_room() const {
    constexpr std::size_t kept_for_each_open_node = 256;
    const std::size_t ply = line_.size();
    const std::size_t half = output_.most_bytes / 2;
    return !is_finished_ && ply <= output_.most_plies &&
           written_ + (ply + 2) * kept_for_each_open_node < half + half / std::max<std::size_t>(ply, 1);
  }

  void close(std::string_view end) {
    if (unrecorded_ > 0) {
      --unrecorded_;
    } else if (!line_.empty()) {
      const OpenNode& node = line_.back();
      write((node.has_child ? "]" : "") + node.notes + member("end", end) +
            (visited_ > node.id ? member("size", visited_ - node.id + 1) : "") + '}');
      line_.pop_back();
    }
  }

  void write(const std::string& line) {
    written_ += line.size() + 1;
    out_ << output_.line_prefix + line + '\n' << std::flush;
  }

  template <class Value>
  static std::string member(std::string_view key, const Value& value) {
    const std::string start = ',' + in_quotes(key) + ':';
    if constexpr (std::is_same_v<Value, bool>) {
      return start + (value ? "true" : "false");
    } else if constexpr (std::is_integral_v<Value>) {
      return start + std::to_string(value);
    } else {
      return start + in_quotes(value);
    }
  }

  static std::string in_quotes(std::string_view text) {
    std::string json = "\"";
    for (const char c : text) {
      if (c == '"' || c == '\\') json += '\\';
      json += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
    return json + '"';
  }

  std::ostream& out_;
  TraceOutput output_;
  std::vector<OpenNode> line_;
  std::size_t unrecorded_ = 0;  // open nodes below the last of `line_`
  std::uint64_t visited_ = 0;
  std::size_t written_ = 0;
  std::string result_;
  bool has_root_ = false;
  bool is_finished_ = false;
};

}  // namespace hopscope
