//! The system calls that a confined program cannot make.

use std::io;

use libc::c_long;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
    sock_filter,
};

/// One argument of a call, by its place, and how it must compare with a value.
type Test = (u8, SeccompCmpOp, i32);
/// A call, and the ways to be refused it. One way is enough, if all its tests hold. With none, it is always refused.
type Refusal = (c_long, Vec<Vec<Test>>);

/// What Landlock does not guard, or did not at first.
#[rustfmt::skip]
const NEVER: &[c_long] = &[
    // Changing a file without opening it to write.
    libc::SYS_truncate, libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_fchown, libc::SYS_fchownat,
    libc::SYS_utimensat, libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr, libc::SYS_removexattr,
    libc::SYS_lremovexattr, libc::SYS_fremovexattr,
    // Taking space that the grader cannot see, or that outlasts the program.
    libc::SYS_fallocate, libc::SYS_memfd_create, libc::SYS_shmget, libc::SYS_msgget, libc::SYS_semget,
    libc::SYS_mq_open,
    // Reaching other processes, and what they keep.
    libc::SYS_tkill, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo, libc::SYS_setpriority,
    libc::SYS_process_vm_writev, libc::SYS_shmat, libc::SYS_shmctl, libc::SYS_msgsnd, libc::SYS_msgrcv,
    libc::SYS_msgctl, libc::SYS_semctl, libc::SYS_keyctl, libc::SYS_add_key, libc::SYS_request_key,
    // Leaving the group that the grader ends.
    libc::SYS_setsid, libc::SYS_setpgid, libc::SYS_unshare, libc::SYS_setns,
    // Parts of the kernel that no game needs.
    libc::SYS_bpf, libc::SYS_perf_event_open, libc::SYS_userfaultfd,
];
/// The same, by the older calls that only this processor has.
#[cfg(target_arch = "x86_64")]
const NEVER_HERE: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const NEVER_HERE: &[c_long] = &[];

pub(super) fn confine() -> io::Result<()> {
    let own_id = rustix::process::getpid().as_raw_nonzero().get();
    let ending = filter(fatal(own_id), SeccompAction::Trap).map_err(io::Error::other)?;
    let failing =
        filter(failing(own_id), SeccompAction::Errno(libc::EPERM as u32)).map_err(io::Error::other)?;
    let filters = [ending, [no_newer_calls(), failing].concat()];
    filters.iter().try_for_each(|filter| seccompiler::apply_filter(filter)).map_err(io::Error::other)
}

/// No program makes these by the way, so it is ended by `SIGSYS`, and the grader sees that it tried.
fn fatal(own_id: i32) -> Vec<Refusal> {
    let network =
        [libc::SYS_connect, libc::SYS_bind, libc::SYS_listen, libc::SYS_sendmsg, libc::SYS_sendmmsg];
    let with_an_address = vec![(5, Ne, 0)];
    let to_another = vec![(0, Ne, own_id), (0, Ne, -own_id), (0, Ne, 0), (1, Ne, 0)];
    let some_ways = [(libc::SYS_sendto, vec![with_an_address]), (libc::SYS_kill, vec![to_another])];
    network.into_iter().map(|call| (call, Vec::new())).chain(some_ways).collect()
}

/// Libraries try some of these and do without, so they only fail.
fn failing(own_id: i32) -> Vec<Refusal> {
    const F_SETOWN_EX: i32 = 15;
    const FIOSETOWN: i32 = 0x8901;
    const SIOCSPGRP: i32 = 0x8902;
    let any_of = |place, values: &[i32]| values.iter().map(|&value| vec![(place, Eq, value)]).collect();
    let has = |place, flag: i32| vec![(place, MaskedEq(flag as u64), flag)];
    let empties_unwritten = |flags| {
        let mask = MaskedEq((libc::O_TRUNC | libc::O_ACCMODE) as u64);
        [libc::O_RDONLY, libc::O_ACCMODE]
            .map(|mode| vec![(flags, mask.clone(), libc::O_TRUNC | mode)])
            .to_vec()
    };
    let some_ways = [
        // An internet socket is harmless until it is used, which is fatal.
        (libc::SYS_socket, vec![vec![(0, Ne, libc::AF_INET), (0, Ne, libc::AF_INET6)]]),
        (libc::SYS_tgkill, vec![vec![(0, Ne, own_id)]]),
        (libc::SYS_prlimit64, vec![vec![(0, Ne, 0)]]),
        // The owner of a file is sent signals about it.
        (libc::SYS_fcntl, any_of(1, &[libc::F_SETOWN, F_SETOWN_EX])),
        (libc::SYS_ioctl, any_of(1, &[FIOSETOWN, SIOCSPGRP, libc::FS_IOC_SETFLAGS as i32])),
        // These would hide a process from the grader, or give it privileges again.
        (libc::SYS_prctl, any_of(0, &[libc::PR_SET_CHILD_SUBREAPER])),
        (libc::SYS_clone, vec![has(0, libc::CLONE_PARENT), has(0, libc::CLONE_NEWUSER)]),
        (libc::SYS_openat, empties_unwritten(2)),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, empties_unwritten(1)),
    ];
    NEVER.iter().chain(NEVER_HERE).map(|&call| (call, Vec::new())).chain(some_ways).collect()
}

fn filter(refusals: Vec<Refusal>, action: SeccompAction) -> Result<BpfProgram, seccompiler::BackendError> {
    let condition = |(place, comparison, value): Test| {
        SeccompCondition::new(place, SeccompCmpArgLen::Dword, comparison, value.cast_unsigned().into())
    };
    let rule =
        |tests: Vec<Test>| SeccompRule::new(tests.into_iter().map(condition).collect::<Result<_, _>>()?);
    let rules = refusals
        .into_iter()
        .map(|(call, ways)| Ok((call, ways.into_iter().map(rule).collect::<Result<_, _>>()?)))
        .collect::<Result<_, _>>()?;
    SeccompFilter::new(rules, SeccompAction::Allow, action, std::env::consts::ARCH.try_into()?)?.try_into()
}

/// The start of a filter, which answers "no such call" to all that came after Linux 5.0, so that C libraries use the older ones. That covers
/// io_uring, newer forms of the calls above, and those still to come. seccompiler has no way to name a range.
fn no_newer_calls() -> BpfProgram {
    use libc::{BPF_ABS, BPF_JGE, BPF_JMP, BPF_LD, BPF_RET, BPF_W};
    let step = |code: u32, k, skip_if_not| sock_filter { code: code as u16, jt: 0, jf: skip_if_not, k };
    vec![
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        step(BPF_JMP | BPF_JGE, libc::SYS_pidfd_send_signal as u32, 1),
        step(BPF_RET, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32, 0),
    ]
}
