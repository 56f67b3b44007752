"""EduGuard Desktop: an offline programming tutor that checks each claim before showing it."""
