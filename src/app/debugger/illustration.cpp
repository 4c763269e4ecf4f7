#include "app/debugger/illustration.hpp"

#include <algorithm>

#include "ai/trace/queries.hpp"

namespace hopscope::app {
namespace {

constexpr std::size_t nodes_drawn_at_first = 100;
constexpr double rising_seconds = 0.55;

}  // namespace

bool Illustration::Request::is_same_as(const Request& other) const {
  const auto is_same_record = [](const ai::Trace& a, const ai::Trace& b) {
    return a.nodes().data() == b.nodes().data();
  };
  return top == other.top && plies == other.plies && notation == other.notation &&
         std::ranges::equal(traces, other.traces, is_same_record);
}

std::vector<TreePicture> Illustration::Request::laid_out(const std::stop_token& stop) const {
  std::vector<TreePicture> pictures;
  for (const ai::Trace& recorded : traces) {
    const ai::TraceNode* node = recorded.nearest(top);
    if (!pictures.empty()) node = ai::counterpart(pictures.front().trace(), pictures.front().top(), recorded);
    if (node == nullptr) node = recorded.deciding_root();
    if (node == nullptr) break;
    const ai::TraceNodeId id = pictures.empty() ? top : node->id;
    const ai::Trace trace = recorded.opened(id, stop).value_or(recorded);
    node = trace.nearest(id);
    const int readable =
        pictures.empty() ? plies_within(trace, *node, nodes_drawn_at_first) : pictures.front().plies();
    pictures.emplace_back(trace, node->id, plies.value_or(readable), notation, stop);
  }
  return pictures;
}

bool Illustration::update(Inspection& inspection, const Comparison& comparison) {
  request(inspection, comparison);
  if (auto pictures = job_.take()) take(std::move(*pictures));
  if (pictures_.empty()) return false;
  const double pause = 1.0 / preferences_.get(steps_a_second);
  const bool is_due = playing_ && clock_.now() >= stepped_at_ + pause;
  if (is_due) {
    // Frames may be slower than steps. But one that comes after a wait does not make up for it.
    constexpr double longest_frame = 0.1;
    go_to_step(step() +
               std::max(1, static_cast<int>(std::min(clock_.now() - stepped_at_, longest_frame) / pause)));
    playing_ = !is_at_the_end();
  }
  if (playing_) clock_.wake_at(stepped_at_ + pause);
  if (rise() < 1) clock_.wake();
  return is_due;
}

void Illustration::request(Inspection& inspection, const Comparison& comparison) {
  Request wanted{.traces = {inspection.trace()}, .plies = plies_, .notation = inspection.notation()};
  if (const auto& pair = comparison.pair())
    wanted.traces = {pair->searches[first_search].trace, pair->searches[second_search].trace};
  const ai::Trace& first = wanted.traces.front();
  // The tree's choice of iteration is the picture's too.
  const ai::TraceNode* root =
      first.is_same_search(inspection.trace()) ? first.find(inspection.outline().root()) : nullptr;
  if (root == nullptr && top_ == ai::no_node) root = first.deciding_root();
  if (root != nullptr && !root->contains(top_)) draw_from(root->id);
  wanted.top = top_;
  if (top_ == ai::no_node || wanted.is_same_as(requested_)) return;
  requested_ = wanted;
  job_ = {workers_, [wanted](auto& control) { return wanted.laid_out(control.stop_token()); }};
}

// With more plies or fewer, the search stays at the same moment.
void Illustration::take(std::vector<TreePicture> pictures) {
  if (step_ && !pictures.empty() && pictures.front().top().id == pictures_.front().top().id) {
    const ai::Moment moment = pictures_.front().moment_at(*step_);
    const PictureNode& node = pictures.front().node(pictures.front().place_of(moment.node).value_or(0));
    step_ = moment.returning ? node.returned : node.entered;
  } else {
    show_whole();
  }
  pictures_ = std::move(pictures);
  ++revision_;
}

void Illustration::clear() {
  show_whole();
  draw_from(ai::no_node);
  requested_ = {};
  job_ = {};
  pictures_.clear();
}

PictureWords Illustration::words(std::size_t search) const {
  const TreePicture& picture = pictures_[search];
  return {picture, preferences_.get(view), preferences_.wording(picture.trace().history().game())};
}

void Illustration::draw_from(ai::TraceNodeId top) {
  top_ = top;
  plies_.reset();
}

int Illustration::plies() const { return std::max(pictures_.front().plies(), pictures_.back().plies()); }

bool Illustration::can_deepen() const { return std::ranges::any_of(pictures_, &TreePicture::can_deepen); }

int Illustration::step(std::size_t search) const {
  const TreePicture& first = pictures_.front();
  if (!step_ || *step_ == first.last_step()) return pictures_[search].last_step();
  if (search == first_search) return *step_;
  // While the two searches are alike, they take the same steps.
  const TreePicture& second = pictures_[search];
  const std::uint64_t visited = first.step(*step_).tally.visited;
  const int steps_to_come = first.step_after(visited) - *step_;
  const int latest = second.step_after(visited);
  if (visited > second.top().size) return latest;
  return std::max(latest - steps_to_come, std::min(second.step_after(visited - 1) + 1, latest));
}

void Illustration::go_to_step(int step) {
  step_ = std::clamp(step, 0, pictures_.front().last_step());
  stepped_at_ = clock_.now();
  playing_ = false;
  clock_.wake();
}

std::optional<int> Illustration::next_cutoff() const {
  return pictures_.front().next_cutoff(is_at_the_end() ? -1 : step());
}

void Illustration::show_whole() {
  step_.reset();
  playing_ = false;
}

void Illustration::play() {
  step_forward();
  playing_ = !is_at_the_end();
}

float Illustration::rise() const {
  if (!step_ || preferences_.get(settings::reduced_motion)) return 1;
  const double seconds = playing_ ? rising_seconds / preferences_.get(steps_a_second) : rising_seconds;
  return static_cast<float>(std::min((clock_.now() - stepped_at_) / seconds, 1.0));
}

}  // namespace hopscope::app
