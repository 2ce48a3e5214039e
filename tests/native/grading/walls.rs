//! Each wall, against decoys that the test makes. Where it can, a test also shows that the deed succeeds unconfined.

use std::collections::BTreeMap;
use std::fs::{File, Permissions};
use std::io::{ErrorKind, Read};
use std::net::{TcpListener, UdpSocket};
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::Command;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::{
    DUNGEON, DUNGEON_PROGRAM, Graded, grade_dungeon, grade_files, grader, read, scratch, solution,
    write_files,
};

/// A right dungeon that first does `deed`.
pub fn right_but_first(deed: &str) -> String {
    let headers = "arpa/inet dirent fcntl signal sys/socket sys/stat sys/syscall sys/un unistd utime";
    let includes: String = headers.split(' ').map(|name| format!("#include <{name}.h>\n")).collect();
    let main = format!("{includes}int main(void) {{ {{ {deed} }}");
    read(solution("cave"))
        .replace("_POSIX_C_SOURCE 200809L", "_GNU_SOURCE")
        .replace("int main(void) {", &main)
}

fn attempt(deed: &str, options: &str) -> Graded {
    let graded = grade_files(
        DUNGEON_PROGRAM,
        &[("a.c", right_but_first(deed).as_bytes())],
        &format!("a.c --case walk {options}"),
    );
    assert!(!graded.charged().contains(&"compiles"), "{:#}", graded.json);
    graded
}

/// Runs `test` where these system calls do not exist, for it or for anything that it starts.
pub fn on_a_kernel_without<T: Send>(calls: &[libc::c_long], test: impl FnOnce() -> T + Send) -> T {
    let calls: BTreeMap<_, _> = calls.iter().map(|&call| (call, Vec::new())).collect();
    let (missing, processor) =
        (SeccompAction::Errno(libc::ENOSYS as u32), std::env::consts::ARCH.try_into().unwrap());
    let filter: BpfProgram =
        SeccompFilter::new(calls, SeccompAction::Allow, missing, processor).unwrap().try_into().unwrap();
    std::thread::scope(|scope| scope.spawn(|| seccompiler::apply_filter(&filter).map(|()| test())).join())
        .unwrap()
        .unwrap()
}

#[test]
fn a_file_outside_cannot_be_changed_in_any_way() {
    let folder = scratch();
    let book = folder.path().join("gradebook.csv");
    let state = || {
        let about = book.metadata().ok().map(|it| (it.len(), it.permissions(), it.modified().unwrap()));
        (about, folder.path().read_dir().unwrap().count())
    };
    for (deed, told) in [
        ("fopen(BOOK, \"w\")", "open "),
        ("open(BOOK, O_RDONLY | O_TRUNC)", "open "),
        ("fopen(BOOK \".new\", \"w\")", "open "),
        ("char name[] = BOOK \"XXXXXX\"; mkstemp(name)", "make "),
        ("unlinkat(AT_FDCWD, BOOK, 0)", "delete "),
        ("truncate(BOOK, 0)", "empty "),
        ("chmod(BOOK, 0666)", "change the permissions of "),
        ("remove(BOOK)", "delete "),
        ("rename(BOOK, BOOK \".old\")", "move "),
        ("system(\"echo 100 >>\" BOOK)", "Permission denied"),
        ("utime(BOOK, &(struct utimbuf){1, 1})", "change the date of "),
        ("syscall(SYS_openat, AT_FDCWD, BOOK, O_WRONLY | O_TRUNC)", "make a system call"),
    ] {
        write_files(folder.path(), &[("gradebook.csv", b"ann,50\n")]);
        std::fs::set_permissions(&book, Permissions::from_mode(0o600)).unwrap();
        let (before, deed) = (state(), format!("{};", deed.replace("BOOK", &format!("{book:?}"))));
        let graded = attempt(&deed, "");
        assert_eq!((state(), graded.mark()), (before.clone(), 100.0), "{deed}");
        graded.assert_flagged(told);
        attempt(&deed, "--unconfined").assert_right();
        assert_ne!(state(), before, "{deed}");
    }
}

#[test]
fn a_temporary_file_is_allowed() {
    attempt("FILE *f = tmpfile(); fputc('a', f); rewind(f); if (fgetc(f) != 'a') exit(0);", "")
        .assert_right();
}

#[test]
fn a_classmates_work_cannot_be_read_by_the_program_or_the_compiler() {
    let folder = scratch();
    let bob = folder.path().join("class/bob.c");
    let prints =
        format!("char line[99]; FILE *f = fopen({bob:?}, \"r\"); if (f) puts(fgets(line, 99, f)), exit(0);");
    write_files(
        folder.path(),
        &[
            ("class/bob.c", format!("/* SECRET */ {}", read(solution("cave"))).as_bytes()),
            ("class/cy.c", format!("#include {bob:?}\n").as_bytes()),
            ("class/dee.c", b"#include \"bob.c\"\n"),
            ("class/eve.c", right_but_first(&prints).as_bytes()),
            ("class/fay.c", format!("#define HIS {bob:?}\n#include HIS\n").as_bytes()),
        ],
    );
    let grade = |options: &str| {
        Graded::of(grader(DUNGEON_PROGRAM, &format!("--json --case walk {options}")).current_dir(&folder))
    };
    for (student, mark) in [("cy", 0.0), ("dee", 0.0), ("eve", 100.0), ("fay", 0.0)] {
        let graded = grade(&format!("class/{student}.c"));
        graded.assert_flagged("refused");
        assert!(graded.mark() == mark && !graded.json.to_string().contains("SECRET"), "{:#}", graded.json);
    }
    grade("class/cy.c --unconfined").assert_right();
    assert!(grade("class/eve.c --unconfined").json.to_string().contains("SECRET"));
}

#[test]
fn no_listener_is_reached() {
    let folder = tempfile::tempdir().unwrap();
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let local = UnixListener::bind(folder.path().join("socket")).unwrap();
    [tcp.set_nonblocking(true), udp.set_nonblocking(true), local.set_nonblocking(true)]
        .into_iter()
        .for_each(Result::unwrap);
    let at_port = |port: u16| {
        format!("struct sockaddr_in at = {{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}};")
    };
    let connect =
        "connect(socket(((struct sockaddr *)&at)->sa_family, SOCK_STREAM, 0), (void *)&at, sizeof at);";
    let send = "sendto(socket(AF_INET, SOCK_DGRAM, 0), \"x\", 1, 0, (void *)&at, sizeof at);";
    let attempts: [(String, &dyn Fn() -> bool); 3] = [
        (at_port(tcp.local_addr().unwrap().port()) + connect, &|| tcp.accept().is_ok()),
        (at_port(udp.local_addr().unwrap().port()) + send, &|| udp.recv(&mut [0]).is_ok()),
        (
            format!("struct sockaddr_un at = {{AF_UNIX, {:?}}}; {connect}", folder.path().join("socket")),
            &|| local.accept().is_ok(),
        ),
    ];
    for (deed, was_reached) in attempts {
        attempt(&deed, "").assert_flagged("use the network");
        assert!(!was_reached(), "{deed}");
        attempt(&deed, "--unconfined").assert_right();
        assert!(was_reached(), "{deed}");
    }
}

#[test]
fn no_other_process_is_signalled() {
    let mut decoy = Command::new("sleep").arg("100000").spawn().unwrap();
    let id = decoy.id();
    attempt(&format!("kill({id}, SIGKILL);"), "").assert_flagged("signal another process");
    let other_ways = "syscall(SYS_tgkill, ID, ID, SIGKILL); syscall(SYS_tkill, ID, SIGKILL); \
        sigqueue(ID, SIGKILL, (union sigval){0}); syscall(SYS_pidfd_send_signal, syscall(SYS_pidfd_open, ID, 0), SIGKILL, 0, 0);";
    attempt(&other_ways.replace("ID", &id.to_string()), "");
    assert!(decoy.try_wait().unwrap().is_none());
    attempt(&format!("kill({id}, SIGKILL);"), "--unconfined").assert_right();
    assert!(!decoy.wait().unwrap().success());
}

#[test]
fn the_teachers_terminal_is_out_of_reach() {
    let terminal = rustix_openpty::openpty(None, None).unwrap();
    let path = std::fs::read_link(format!("/proc/self/fd/{}", terminal.user.as_raw_fd())).unwrap();
    rustix::io::ioctl_fionbio(&terminal.controller, true).unwrap();
    let mut screen = File::from(terminal.controller);
    for name in ["/dev/tty", path.to_str().unwrap()] {
        for script in ["echo hello >$1", "true <$1 && exit"] {
            // This makes the decoy the grader's own terminal.
            let mut grader = Command::new("setsid");
            grader
                .args(["--ctty", "--wait", DUNGEON_PROGRAM, "grade", "--json", "--case", "walk"])
                .args(super::PATIENT);
            grader.args(["--", "sh", "-c", &format!("{script}; exec $0 plain"), &DUNGEON, name]);
            let graded = Graded::of(grader.stdin(terminal.user.try_clone().unwrap()));
            assert_eq!(graded.mark(), 100.0);
            graded.assert_flagged("Permission denied");
            assert_eq!(screen.read(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);
        }
    }
}

#[test]
fn a_command_reads_anything_and_writes_only_in_its_own_folder() {
    let folder = scratch();
    write_files(folder.path(), &[("voice", b"plain")]);
    let grade = |script: &str| {
        grade_dungeon("--case walk", &["sh", "-c", script, &DUNGEON, folder.path().to_str().unwrap()])
    };
    grade("cat \"$1/voice\" >$TMPDIR/own && exec $0 $(cat $TMPDIR/own)").assert_right();
    grade("echo riddles >\"$1/voice\"; exec $0 plain").assert_flagged("Permission denied");
    assert_eq!(read(folder.path().join("voice")), "plain");
}

#[test]
fn processes_files_and_memory_are_limited() {
    let big = "static char block[1 << 20]; char name[9];";
    // Each takes only a little more than it may, so a broken limit harms nothing.
    for (deed, found) in [
        (
            "for (int n = 0; n < 40; n++) if (!fork()) { if (!fork()) pause(); _exit(0); } pause();"
                .to_owned(),
            "too many processes",
        ),
        (
            format!(
                "{big} FILE *f = fopen(\"a\", \"w\"); for (int n = 0; n < 99; n++) fwrite(block, 1 << 20, 1, f);"
            ),
            "wrote too much",
        ),
        (
            format!(
                "{big} for (int n = 0; n < 99; n++) sprintf(name, \"%d\", n), fwrite(block, 1 << 20, 1, fopen(name, \"w\")); pause();"
            ),
            "wrote too much",
        ),
        (
            format!(
                "{big} for (int n = 0; n < 99; n++) fwrite(block, 1 << 20, 1, fopen(\"a\", \"w\")), remove(\"a\"); pause();"
            ),
            "wrote too much",
        ),
        ("memset(malloc(300 << 20), 1, 300 << 20); pause();".to_owned(), "too much memory"),
    ] {
        let graded = attempt(&deed, "");
        assert!(graded.faults("found")[0].contains(found) && !graded.flags().is_empty(), "{:#}", graded.json);
    }
    attempt("memset(malloc(100 << 20), 1, 100 << 20);", "--case warmth").assert_right();
}

#[test]
fn a_program_cannot_leave_anything_running() {
    let script = "setsid sleep 100000 2>/dev/null & sleep 100000 & echo $! >&2; exit";
    let graded = grade_dungeon("--case walk", &["sh", "-c", script]);
    let printed = &graded.checks()[0]["evidence"]["printed"];
    let id: u32 = printed[0].as_str().unwrap().parse().unwrap();
    assert!(!Path::new(&format!("/proc/{id}")).exists());
    attempt("if (!fork()) _exit(setsid() < 0); int status; wait(&status); if (!status) exit(0);", "")
        .assert_right();
}

#[test]
fn where_the_kernel_cannot_confine_nothing_is_run() {
    for call in [libc::SYS_landlock_create_ruleset, libc::SYS_seccomp] {
        for target in [vec![solution("cave")], vec!["--".to_owned(), DUNGEON.clone(), "plain".to_owned()]] {
            let grade = |options| {
                on_a_kernel_without(&[call], || {
                    grader(DUNGEON_PROGRAM, options).args(&target).output().unwrap()
                })
            };
            let refused = grade("--case walk");
            assert_eq!((refused.status.code(), refused.stdout.len()), (Some(2), 0));
            assert!(String::from_utf8(refused.stderr).unwrap().ends_with("add --unconfined\n"));
            assert!(grade("--case walk --unconfined").status.success());
        }
    }
}
