// Opens and saves a document in the background, and sees that no work is lost on the way.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/services/clock.hpp"
#include "app/services/job.hpp"
#include "app/study/document.hpp"
#include "app/study/encoding_choices.hpp"
#include "app/study/recent_files.hpp"
#include "app/study/recovery.hpp"

namespace hopscope::app {

class Filing {
 public:
  // What the person has to answer before anything goes on. `cancel` answers any of them.
  enum class Question : std::uint8_t {
    None,
    Unsaved,        // save or discard
    WhereToSave,    // save_as
    ChangedOnDisk,  // overwrite or ask_where_to_save
    WhichEncoding,  // open_as
    NeedsUtf8,      // save_in_utf8
  };
  // The details of WhichEncoding and NeedsUtf8.
  struct EncodingProblem {
    std::string path;
    Fault fault;
    std::vector<EncodingChoice> choices;
  };

  // Puts any unsaved work of the last run into the document.
  Filing(Clock& clock, Workers& workers, Files& files, Storage& storage, Notices& notices,
         Document& document);
  Filing(const Filing&) = delete;
  Filing& operator=(const Filing&) = delete;
  ~Filing() = default;

  void update();
  // Writes unsaved work for recovery after a crash. Call it once a frame, before the frame is shown.
  void keep_work();

  void open(const std::string& path, std::string_view encoding = utf8_encoding);
  // The same, but the file goes to `take`, and the document stays as it is.
  void open_aside(const std::string& path, std::function<void(const Document&)> take);
  void open_as(std::string_view encoding) { start_opening(encoding_problem_.path, encoding); }
  [[nodiscard]] std::optional<Document> take_opened();
  [[nodiscard]] const std::vector<std::string>& recent_files() const { return recent_.paths(); }

  // Runs an action that would lose the document: at once if nothing is unsaved, and otherwise after asking.
  void once_safe(std::function<void()> action);
  [[nodiscard]] bool is_safe() const { return !document_.is_modified() && !saving_.pending(); }

  [[nodiscard]] Question question() const { return question_; }
  [[nodiscard]] const EncodingProblem& encoding_problem() const { return encoding_problem_; }
  void save();
  void ask_where_to_save() { question_ = Question::WhereToSave; }
  void save_as(const std::string& path) { start_saving(path, std::nullopt, encoding()); }
  void save_in_utf8();
  void overwrite() { save_as(document_.origin().value().path); }
  void discard();
  void cancel();

  struct Activity {
    std::string label;  // "Opening games.pdn"
    float progress = 0;
    bool can_stop = false;
  };
  [[nodiscard]] std::optional<Activity> activity() const;
  void stop_opening() { opening_ = {}; }

 private:
  struct Opened {
    Origin origin;
    Result<Collection> collection;
    std::vector<EncodingChoice> encodings;  // to choose from, if it was not text in the one that was tried
  };
  struct Saved {
    Games games;
    Result<Origin> origin;
    Question question = Question::None;  // that stopped it
  };

  static Opened read_file(const Files& files, Origin origin, const OnProgress& progress);
  static Saved write_file(Files& files, const Games& games, Origin origin, std::optional<FileStamp> expected,
                          const OnProgress& progress);
  [[nodiscard]] std::string encoding() const { return document_.origin().value_or(Origin{}).encoding; }
  void start_opening(const std::string& path, std::string_view encoding);
  void start_saving(const std::string& path, std::optional<FileStamp> expected, std::string encoding);
  void finish_saving(Saved saved);
  void keep_work_now();

  Clock& clock_;
  Workers& workers_;
  Files& files_;
  Notices& notices_;
  Document& document_;
  RecentFiles recent_;
  Recovery recovery_;
  Question question_ = Question::None;
  EncodingProblem encoding_problem_;
  std::function<void()> waiting_action_;
  Job<Opened> opening_;
  std::string opening_name_;
  std::function<void(const Document&)> take_aside_;
  Job<Saved> saving_;
  std::optional<Games> kept_;  // what a crash would give back; nothing while all is saved
  double next_backup_ = 0;
};

}  // namespace hopscope::app
